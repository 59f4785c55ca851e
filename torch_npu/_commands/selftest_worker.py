"""Runs the checks of `selftest` and says what came of each. It ends if one leaves the device unwell."""

import fnmatch
import os
import warnings
from collections.abc import Callable
from typing import Any

import torch

import torch_npu
from torch_npu import _fallback_ops
from torch_npu._commands import selftest_recipes, selftest_runtime
from torch_npu._commands.selftest_calls import Call

npu = torch_npu.npu


def evidence(calls: list[Call]) -> tuple[set[str], list[str]]:
    """The operators that these calls reach and the kernels that they launch, as the profiler sees them."""
    with torch.autograd.profiler.profile(use_device="npu", use_kineto=True) as profile:
        for call in calls:
            call.on("npu")
    names = {event.name() for event in profile.kineto_results.events()}
    return set(map(_fallback_ops.family_of, names)), sorted(n for n in names if n.startswith("aclnn"))


def check_operator(name: str, given: list[Call]) -> dict[str, Any]:
    compared, on_device = 0, []
    for call in (variant for one in given for variant in one.variants()):
        before = npu.fallback_counts()
        try:
            if not call.compare():
                continue
        except Exception as error:
            if "TORCH_NPU_FALLBACK_CPU_DISABLE" in str(error):
                continue
            return {"status": "failed", "problem": f"{call}: {in_brief(error)}"}
        compared += 1
        if npu.fallback_counts() == before:
            on_device.append(call)
    reached, kernels = evidence(on_device) if on_device else (set(), [])
    status = "passed" if name in reached else "on the CPU" if compared and not on_device else "not reached"
    return {"status": status, "calls": compared, "calls_on_the_device": len(on_device), "kernels": kernels}


def in_brief(error: Exception) -> str:
    return " ".join(str(error).partition("\nException raised from")[0].split())[:600] or repr(error)


def is_well() -> bool:
    try:
        npu.synchronize()
        return torch.ones(2).to("npu").tolist() == [1, 1]
    except Exception:
        return False


def has_fallback(name: str) -> bool:
    return not name.startswith("runtime::") and name not in _fallback_ops.PLUMBING


def chosen(names: list[str], patterns: list[str]) -> list[str]:
    picked = set()
    for pattern in patterns:
        family = _fallback_ops.family_of(pattern)
        if not (found := [n for n in names if any(fnmatch.fnmatchcase(n, p + family) for p in ("", "*::"))]):
            raise ValueError(f"--only {pattern}: no check has such a name")
        picked.update(found)
    return [name for name in names if name in picked or not patterns]


def main(request: dict[str, Any], say: Callable[..., None]) -> None:
    warnings.simplefilter("ignore")
    native = _fallback_ops.native_operators()
    try:
        names = chosen([*selftest_runtime.CHECKS, *native], request["only"])
        npu.set_device(request["device"])
    except (ValueError, RuntimeError) as error:
        return say(refusal=in_brief(error))
    say(plan={name: has_fallback(name) for name in names}, allow=60)
    calls = selftest_recipes.calls({name: native[name] for name in names if name in native})
    with torch.autograd.profiler.profile():  # its first start is slow, and no check's fault
        pass
    for name in names:
        if name in request["done"]:
            continue
        say(start=name)
        torch.manual_seed(0)
        try:
            if name in selftest_runtime.CHECKS:
                missing = selftest_runtime.CHECKS[name]()
                result = {"status": "skipped", "reason": missing} if missing else {"status": "passed"}
            else:
                result = check_operator(name, calls[name])
            npu.synchronize()
        except Exception as error:
            result = {"status": "failed", "problem": in_brief(error)}
        well = result["status"] != "failed" or is_well()
        say(name=name, result=result, allow=60)
        if not well:
            os._exit(0)  # without waiting for a device that may never answer
