"""Where the device differs from the CPU, and why. A case that is listed and passes fails the run.

A case is "test/parameters", as in "values/add-float32" for test_values[add-float32]; `*` stands for anything.
"""

REASONS = {
    "as with CUDA, the statistics of half-precision inputs are float32": """
        values/native_layer_norm-*float16 values/native_batch_norm-*float16
        values/_native_batch_norm_legit-*float16 values/_batch_norm_with_update-*float16
    """,
    "at the poles and at infinity the CPU gives arbitrary numbers": "special_values/polygamma.polygamma_n_[1-4]",
    "the result is whole before it is stored, so an out that overlaps an input is not refused": "errors/take errors/masked_select",
    "an out of another complex dtype is converted, not refused": "errors/complex",
    "torch's composite raises IndexError where the CPU's own kernel raises RuntimeError": "errors/narrow_copy",
    "torch's composite makes its result on the host when that is where the first operand is": "promotion*/ldexp",
    "the CPU fills a strided out wrongly": "out/nn.functional.avg_pool3d-scattered",
    "the NPU has no sparse tensors": """
        values/sparse.* scattered*/sparse.* values/to_sparse-* scattered*/to_sparse */SparseAdam*
    """,
}
KNOWN_FAILURES = {case: reason for reason, cases in REASONS.items() for case in cases.split()}

# The OpInfo entries that are right in float32, but by way of the CPU fallback.
FALLBACK_REASONS = {
    "CANN has no kernel, and the factorization iterates or pivots on its data": """
        linalg.eig* linalg.*.hermitian linalg.ldl_* linalg.lstsq* linalg.householder_product
        geqrf ormqr matrix_exp
    """,
    "CANN has no kernel for this special function": """
        i0 igamma* signal.windows.kaiser special.i[01]* special.zeta special.ndtri special.log_ndtr
        special.erfcx special.airy_ai special.*bessel* special.*polynomial*
    """,
    "CANN has no kernel, and it is seldom used": "frexp nextafter hash_tensor histogram* _segment_reduce.*",
    "CANN does not convert to complex32": "chalf",
}
FALLS_BACK = [name for names in FALLBACK_REASONS.values() for name in names.split()]
