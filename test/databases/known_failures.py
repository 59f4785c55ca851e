"""Where the device differs from the CPU, and why. A case that is listed and passes fails the run.

A case is "test/parameters", as in "values/add-float32" for test_values[add-float32]; `*` stands for anything.
"""

REASONS = {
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
