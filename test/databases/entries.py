"""The entries of PyTorch's operator database, as functions whose results are unique and can be compared."""

import torch
from comparison import compare, each_tensor, name_of, staying_on_host
from torch.testing._internal.common_methods_invocations import op_db

ENTRIES = {name_of(op): op for op in op_db}

UNINITIALIZED = {"empty", "empty_like", "empty_strided", "empty_permuted", "new_empty", "new_empty_strided"}
# The part that a resize adds is uninitialized too.
RESIZING = {"resize_", "resize_as_"}
# Among equal values any index will do, so the index is checked by the value that it points at.
TIED = {"mode", "kthvalue", "topk", "median", "nanmedian"}
# Every element of the result depends on every element of the input, and so does its rounding error.
DENSE = (
    "linalg.",
    "fft.",
    "cholesky",
    "lu",
    "svd",
    "pca_",
    "stft",
    "istft",
    "pinverse",
    "logdet",
    "qr",
    "triangular_solve",
    "nn.functional.scaled_dot_product_attention",
)


def comparable(op, function, sample):
    def run(*args, **kwargs):
        elements = args[0].numel() if op.name in RESIZING else None
        result = function(*args, **kwargs)
        if op.name in UNINITIALIZED:
            return result.detach().fill_(1)
        if op.name in RESIZING:
            return result.flatten()[:elements], result.shape
        if op.name in TIED and isinstance(result, tuple):
            return result[0], pointed_at(op, result[1], *args, **kwargs)
        # It takes out what a factorization leaves open, such as the signs of singular vectors.
        return sample.output_process_fn_grad(result) if op.name.startswith(DENSE) else result

    return run


def pointed_at(op, indices, x, *args, **kwargs):
    place = int(op.name in ("kthvalue", "topk"))
    dim = kwargs.get("dim", args[place] if len(args) > place else -1)
    if x.dim() == 0 or x.numel() == 0:
        return indices
    return (
        x.detach().cpu().gather(dim, (indices if indices.dim() == x.dim() else indices.unsqueeze(dim)).cpu())
    )


def arguments(op, sample):
    # As with CUDA, where to split is said on the host.
    args = each_tensor(staying_on_host, sample.args) if op.name == "tensor_split" else sample.args
    return (sample.input, *args), sample.kwargs


def samples_of(op, dtype, gradients=True):
    differentiable = dtype.is_floating_point or dtype.is_complex
    gradients &= differentiable and op.supports_autograd and dtype in op.supported_backward_dtypes("cpu")
    return op.sample_inputs("cpu", dtype, requires_grad=gradients)


def check(op, dtype, samples, function=None, arrange=lambda tree: tree, **options):
    """How many of the samples the CPU took. The device must agree on each of those."""
    taken = 0
    for sample in samples:
        run = comparable(op, function or op, sample)
        try:
            taken += compare(
                run, *arrange(arguments(op, sample)), dtype, by_norm=op.name.startswith(DENSE), **options
            )
        except Exception:
            print(sample.summary())
            raise
    return taken


def a_dtype_of(op):
    return next(d for d in (torch.float32, torch.int64, torch.complex64) if d in op.supported_dtypes("cpu"))
