"""The half of `doctor` that touches torch and CANN, step by step, in a process of its own."""

import contextlib
import ctypes
import os
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Say = Callable[..., None]


def look_at_libraries(say: Say) -> None:
    from torch_npu import _C, _runtime, sim

    cann, driver = _C.find_libraries()
    say(facts={"cann_folder": cann})
    if sim.is_active():
        cann, driver = str(sim.library_folder()), str(sim.library_folder() / "libascend_hal.so")
    say(
        facts={
            "runtime": _runtime.choice.name,
            "asked": _runtime.asked.name,
            "folder": cann,
            "driver": driver,
        }
    )
    if _runtime.choice is not _runtime.Choice.NONE and cann:
        patterns = ("libascendcl.so", "libacl_rt.so", "libnnopbase.so", "libopapi*.so", "libhccl.so")
        say(facts={"libraries": [path.name for one in patterns for path in sorted(Path(cann).glob(one))]})


def look_at_operators(say: Say) -> None:
    from torch_npu import _C

    # Only those that the backend has opened: the two forms of CANN 9's must not be mixed.
    mapped = {line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    opened = [ctypes.CDLL(path, os.RTLD_NOLOAD) for path in mapped if Path(path).name.startswith("libopapi")]
    names = _C.aclnn_operators()
    absent = [name for name in names if not any(hasattr(one, f"{name}GetWorkspaceSize") for one in opened)]
    say(facts={"operators": len(names), "absent_operators": absent})


def use(index: int, say: Say) -> None:
    import torch

    npu: Any = torch.get_device_module("npu")
    with npu.device(index):
        free, total = npu.mem_get_info()
        say(
            device={
                "index": index,
                "name": npu.get_device_properties(index).name,
                "free": free,
                "total": total,
            }
        )
        npu.get_device_capability()
        side, done = npu.Stream(), npu.Event(enable_timing=True)
        with side:
            result = torch.arange(4.0).pin_memory().to("npu", non_blocking=True) * 2
            done.record()
        npu.current_stream().wait_event(done)
        done.synchronize()
        npu.synchronize()
        if not (done.query() and side.query()):
            raise RuntimeError("a stream is still busy after synchronizing")
        if result.tolist() != [0, 2, 4, 6]:
            raise RuntimeError(f"twice [0, 1, 2, 3] came out as {result.tolist()}")


def main(request: None, say: Say) -> None:
    @contextlib.contextmanager
    def step(name: str) -> Iterator[None]:
        say(step=name, allow=60 * name.startswith("importing"))
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always", UserWarning)
            try:
                yield
            except Exception as error:
                say(error=f"{error} {error.__cause__ or ''}".partition("\nException raised from")[0].strip())
        for warning in warned:
            say(warning=str(warning.message).partition(" (Triggered internally")[0])

    count = imported = None
    with step("importing torch and torch_npu"):
        import torch

        say(facts={"torch": torch.__version__})
        import torch_npu

        imported = torch_npu
    if imported is None:
        return
    with step("looking for the libraries"):
        look_at_libraries(say)
    if torch_npu._runtime.choice is torch_npu._runtime.Choice.NONE:
        return
    with step("counting the devices"):
        found, complaint, failure = torch_npu._C.count_devices_with_runtime()
        if failure:
            raise RuntimeError(failure)
        say(facts={"count": (count := found), "complaint": complaint})
    started = False
    with step("starting the runtime"):
        if count:
            torch_npu.npu.init()
            started = True
            look_at_operators(say)
    for index in range(count if count and started else 0):
        with step(f"using npu:{index}"):
            use(index, say)
    say(step="shutting down")
