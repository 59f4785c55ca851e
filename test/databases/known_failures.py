"""Where the device differs from the CPU, and why. A case that is listed and passes fails the run.

A case is "test/parameters", as in "values/add-float32" for test_values[add-float32]; `*` stands for anything.
"""

REASONS = {
    "the NPU has no sparse tensors": """
        values/sparse.* values/to_sparse-* scattered*/sparse.* scattered*/to_sparse
        */SparseAdam*
    """,
    "as with CUDA, the statistics of half-precision inputs are float32": """
        values/native_layer_norm-*float16 values/native_batch_norm-*float16
        values/_native_batch_norm_legit-*float16 values/_batch_norm_with_update-*float16
    """,
    "flash attention's gradient starts from the rounded output": "values/*dot_product_attention-float16",
    "of equal values, the CPU's unstable sort gives the gradient to another": "values/mode-*float16",
    "at the poles and at infinity the CPU gives arbitrary numbers": "special_values/polygamma.*_n_[1-4]",
    "torch refuses a strided out, on the CPU too": "out/matmul-scattered out/*.linear-scattered",
    "torch's composite does not resize an empty out, here the CPU's": "out/fft.ihfft[2n]-scattered",
    "an out that overlaps an input is not refused, since the result is whole before it is stored": """
        errors/take errors/masked_select
    """,
    "an out of another complex dtype is converted, not refused": "errors/complex",
    "torch's composite raises IndexError, and the CPU's own kernel RuntimeError": "errors/narrow_copy",
    "torch's composite makes its result on the host if its first operand is there": "promotion*/ldexp",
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
