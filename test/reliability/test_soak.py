"""Threads, streams and devices at once, for long enough to show a leak. A million operators with --whole."""

import pytest
from support import run

PROGRAM = """
    class Heap(ctypes.Structure):
        _fields_ = [(name, ctypes.c_size_t) for name in "a b c d mapped f g used i j".split()]

    libc = ctypes.CDLL(None)
    libc.mallinfo2.restype = Heap
    device_library = ctypes.CDLL(str(torch_npu.sim.library_folder() / "libnnopbase.so"))

    def work(device, stream, side, rounds):
        torch.npu.set_device(device)
        with torch.npu.stream(stream):
            total = torch.zeros(16, device="npu")
            for step in range(rounds):  # ten operators each
                size = 1 + step % 16
                part = torch.ones(size, pin_memory=True).npu(non_blocking=True)
                side.wait_stream(stream)
                with torch.npu.stream(side):
                    # A number that never repeats keeps some calls out of the plan cache.
                    result = (part * (step + 0.5)).clamp(max=0.5).mul(2).neg().abs()
                part.record_stream(side)
                stream.wait_stream(side)
                result.record_stream(stream)
                total.add_(result.sum() / size + 1)
                if step % 64 == 0:
                    assert total.to(f"npu:{1 - device}")[0].item() == 2 * (step + 1)
            assert total.tolist() == [2 * rounds] * 16

    seats = [(device, torch.npu.Stream(device), torch.npu.Stream(device)) for device in (0, 0, 1, 1)]
    levels = []
    for _ in range(10):
        with concurrent.futures.ThreadPoolExecutor(len(seats)) as threads:
            for done in [threads.submit(work, *seat, OPERATORS // 400) for seat in seats]:
                done.result()
        time.sleep(0.2)  # a thread drops its plans only after it has been joined
        torch.npu.empty_cache()
        torch.npu.host_empty_cache()
        for device in (0, 1):
            torch.npu.synchronize(device)
        heap = libc.mallinfo2()
        levels.append(dict(
            heap=heap.used + heap.mapped,
            free=[torch.npu.mem_get_info(device) for device in (0, 1)],
            descriptors=device_library.ascendSimCountObjects(),
            files=len(os.listdir("/proc/self/fd")),
            threads=len(os.listdir("/proc/self/task")),
        ))
    print(*levels, sep="\\n")
    early, late = levels[2], levels[-1]
    assert late.pop("heap") - early.pop("heap") < 2**19
    assert late == early
"""


@pytest.mark.sim
def test_nothing_grows(request):
    operators = 1_000_000 if request.config.getoption("whole") else 40_000
    imports = f"import concurrent.futures, ctypes, os, time, torch, torch_npu\nOPERATORS = {operators}"
    print(run(PROGRAM, imports=imports, timeout=1200).stdout)
