"""What JAX writes into a module for the NPU, where its default is missing or hides a kernel from us."""

from typing import Any

import jax.numpy as jnp
from jax import lax
from jax._src.interpreters import mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import chlo, func, stablehlo


def _require_defaults(name: str, count: int, subset_by_index: Any, algorithm: Any) -> None:
    if subset_by_index not in (None, (0, count)):
        raise NotImplementedError(f"{name} has no lowering for the NPU with subset_by_index")
    if algorithm not in (None, lax.linalg.SvdAlgorithm.DEFAULT):
        raise NotImplementedError(f"{name} has no lowering for the NPU with the algorithm {algorithm.name}")


def _svd(ctx: Any, a: Any, *, subset_by_index: Any, algorithm: Any = None, **_: Any) -> Any:
    """The types of the results say which vectors are wanted."""
    _require_defaults("svd", min(ctx.avals_in[0].shape[-2:]), subset_by_index, algorithm)
    element, (values, *vectors) = a.type.element_type, ctx.avals_out
    types = [ir.RankedTensorType.get(values.shape, mlir.dtype_to_ir_type(values.dtype))]
    types += [ir.RankedTensorType.get(each.shape, element) for each in vectors]
    return stablehlo.CustomCallOp(types, [a], "npu.svd").results


def _eigh(a: Any, *, lower: bool, sort_eigenvalues: bool, subset_by_index: Any, algorithm: Any) -> Any:
    """No kernel computes it. Shifted until it is positive definite, a matrix has it as its SVD."""
    _require_defaults("eigh", a.shape[-1], subset_by_index, algorithm)
    below, eye = jnp.tril(a if lower else a.mT.conj(), -1), jnp.eye(a.shape[-1], dtype=bool)
    a = jnp.where(eye, a.real.astype(a.dtype), below + below.mT.conj())
    shift = 1.5 * lax.linalg.svd(a, compute_uv=False)[..., :1]
    vectors, values, _ = lax.linalg.svd(jnp.where(eye, a + shift[..., None].astype(a.dtype), a))
    return vectors[..., ::-1], values[..., ::-1] - shift


def _erfc(ctx: Any, x: Any) -> Any:
    """Unless it is in a composite, it reaches the plugin as a hundred operations."""
    with ctx.module_context.ip:
        body = func.FuncOp("erfc", ([x.type], [x.type]), visibility="private")
    symbol = ctx.module_context.symbol_table.insert(body)
    with ir.InsertionPoint(body.add_entry_block()):
        func.ReturnOp([chlo.erfc(body.arguments[0])])
    return stablehlo.CompositeOp([x.type], [x], "npu.erfc", ir.FlatSymbolRefAttr.get(symbol.value)).results


def _logistic(ctx: Any, x: Any, accuracy: Any) -> Any:
    return [stablehlo.logistic(x)]


def register() -> None:
    """JAX must know the platform by now."""
    mlir.register_lowering(lax.linalg.svd_p, _svd, platform="npu")
    mlir.register_lowering(lax.linalg.eigh_p, mlir.lower_fun(_eigh), platform="npu")
    mlir.register_lowering(lax.erfc_p, _erfc, platform="npu")
    mlir.register_lowering(lax.logistic_p, _logistic, platform="npu")
