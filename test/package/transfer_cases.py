"""What CUDA code says and what it gets. The shim cannot be undone, so test_transfer_to_npu.py runs these in a
process of their own: TORCH_TRANSFER_TO_NPU=1 pytest test/package/transfer_cases.py
"""

import copy
import importlib
import inspect
import io
import json
import pkgutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from torch import nn
from torch.nn.parallel import comm
from torch.testing import assert_close

pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::DeprecationWarning", "ignore:Typed")
FIRST, SECOND = torch.device("npu:0"), torch.device("npu:1")


def in_a_thread(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


def saved(value, tag=None):
    """With `tag`, as a process with that device would have written it."""
    file = io.BytesIO()
    with pytest.MonkeyPatch.context() as patch:
        if tag:
            patch.setattr(torch.serialization, "location_tag", lambda storage: tag)
        torch.save(value, file)
    return io.BytesIO(file.getvalue())


@pytest.mark.parametrize(
    "spelling",
    [
        "x.cuda()",
        "x.cuda(0, non_blocking=True)",
        "x.cuda(device='cuda:0', memory_format=torch.contiguous_format)",
        "x.to('cuda')",
        "x.to(device='cuda:0')",
        "x.to(0)",
        "x.to(torch.device(type='cuda', index=0))",
        "x.pin_memory('cuda').to(torch.device(0))",
        "x.new_ones(2, device='cuda')",
        "x.type('torch.cuda.FloatTensor')",
        "x.cuda().type(torch.half).type(dtype=torch.float)",
        "x.double().type(dtype=torch.cuda.FloatTensor, non_blocking=True)",
        "torch.ones_like(x, device='cuda')",
        "torch.tensor([1.0, 1.0], device='cuda')",
        "torch.asarray([1.0, 1.0], device='cuda')",
        "torch.as_tensor(x.numpy(), device=0)",
        "torch.ops.aten.ones([2], device='cuda')",
        "torch.signal.windows.general_cosine(2, a=[1.0], device='cuda')",
        "torch.cuda.FloatTensor([1, 1])",
        "torch.cuda.FloatTensor(2).fill_(1)",
        "nn.LayerNorm(2).cuda().weight",
        "nn.LayerNorm(2).to('cuda').weight",
        "nn.LayerNorm(2).type(torch.cuda.FloatTensor).weight",
        "nn.LayerNorm(2, device='cuda').weight",
        "nn.LayerNorm(2, device='meta').to_empty(device='cuda').weight.detach().fill_(1)",
        "nn.LazyBatchNorm1d().cuda().eval()(x[None].cuda())[0].round()",
        "nn.utils.rnn.pack_sequence([x]).cuda(0).data",
        "torch.empty(0, device='cuda').set_(x.untyped_storage().cuda())",
        "torch.empty(0, device='cuda').set_(x.untyped_storage().to(device='cuda:0'))",
        "torch.empty(0, device='cuda').set_(torch.cuda.FloatStorage([1, 1]))",
        "in_a_thread(lambda: torch.ones(2, device='cuda'))",
    ],
)
def test_spellings_of_the_device(spelling):
    tensor = eval(spelling, globals() | {"x": torch.ones(2)})
    assert tensor.device == FIRST and tensor.dtype == torch.float32 and tensor.tolist() == [1, 1]
    assert tensor.to("cuda:0") is tensor.cuda() is tensor


def test_current_and_default_devices():
    with torch.cuda.device("cuda:1"):
        assert torch.arange(2, device="cuda").device == torch.ones(1).cuda().device == SECOND
        assert torch.accelerator.current_stream("cuda").device == SECOND
    with torch.device("cuda:1"):
        assert torch.ones(1).device == SECOND
    torch.set_default_device("cuda")
    try:
        assert torch.ones(1).device == torch.get_default_device() == FIRST
    finally:
        torch.set_default_device(None)
    assert torch.get_device_module("cuda") is torch.npu
    with pytest.raises(RuntimeError, match="Invalid device string"):
        torch.device("cuda:first")


@pytest.mark.parametrize("name", [torch.cuda.HalfTensor, "torch.cuda.HalfTensor"])
def test_default_tensor_type(name):
    torch.set_default_tensor_type(name)
    try:
        made = [torch.ones(1), torch.tensor([1.0]), torch.Tensor(1), in_a_thread(lambda: torch.rand(1))]
        assert {(x.device, x.dtype) for x in made} == {(FIRST, torch.float16)}
        assert torch.FloatTensor(1).is_cpu and torch.cuda.LongTensor([3]).tolist() == [3]
    finally:
        torch.set_default_tensor_type(torch.FloatTensor)
    assert torch.ones(1).type() == "torch.FloatTensor"


def test_checks_keep_their_sense():
    x, host = torch.ones(1, device="cuda"), torch.ones(1)
    assert x.is_cuda and x.untyped_storage().is_cuda and nn.utils.rnn.pack_sequence([x]).is_cuda
    assert x.as_subclass(type("Subclass", (torch.Tensor,), {})).is_cuda
    assert x.device == torch.device("cuda:0") != torch.device("cuda:1") and isinstance(x.device, torch.device)
    kind = x.device.type
    assert kind == "cuda" and kind == "npu" and kind in ("cuda", "mps") and "cuda" in kind
    assert (kind != "cuda") is False and kind != "cpu" and kind.startswith("cuda")
    assert copy.deepcopy(kind) == "cuda" and torch.cuda.FloatTensor.is_cuda
    assert x.type() == "torch.cuda.FloatTensor" and x.type() != "torch.cuda.HalfTensor"
    assert isinstance(x, torch.cuda.FloatTensor) and isinstance(x.storage(), torch.cuda.FloatStorage)
    assert not (host.is_cuda or host.device.type == "cuda" or isinstance(host, torch.cuda.FloatTensor))
    # Whatever is written down is plain text.
    assert (f"{kind}", str(x.device), json.dumps(kind)) == ("npu", "npu:0", '"npu"')
    restored = torch.load(saved(kind), weights_only=True)
    assert restored == "npu" and type(restored) is str
    assert torch.cuda.get_device_name(device="cuda:1") == torch.cuda.get_device_properties(device=1).name
    assert torch.cuda.get_device_capability(x.device) == torch.npu.get_device_capability()


def test_torch_itself_is_not_misled():
    x = torch.ones(1, device="cuda")
    assert not hasattr(x, "__cuda_array_interface__")  # or CuPy and Numba would read the address
    assert not torch.backends.cudnn.is_acceptable(x) and torch.version.cuda is None
    assert torch._utils._get_available_device_type() == "npu" and torch.cuda.get_arch_list() == []


def test_other_text_is_left_alone(tmp_path):
    path = tmp_path / "cuda" / "cuda:0"
    path.parent.mkdir()
    torch.save({"cuda": "cuda:0 nccl"}, str(path))
    assert torch.load(str(path), map_location="cuda") == {"cuda": "cuda:0 nccl"}


def test_streams_events_and_generators():
    assert torch.Stream("cuda:1").device == SECOND and torch.Event("cuda").device.type == "npu"
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.streams.Event(enable_timing=True)
    with torch.cuda.stream(side := torch.cuda.Stream("cuda:0")):
        assert torch.npu.current_stream() == side and side.cuda_stream == side.npu_stream
        start.record(), end.record()
    torch.cuda.synchronize("cuda:0")
    assert start.elapsed_time(end) >= 0
    torch.cuda.manual_seed(1)
    state = torch.cuda.get_rng_state("cuda")
    with torch.random.fork_rng([0], device_type="cuda"):
        drawn = torch.randn(3, device="cuda")
    assert torch.equal(state, torch.cuda.default_generators[0].get_state())
    assert_close(drawn, torch.randn(3, device="cuda", generator=torch.Generator("cuda").manual_seed(1)))


def test_graphs_and_memory_tools():
    x = torch.ones(2, device="cuda")
    with torch.cuda.graph(cuda_graph=(graph := torch.cuda.CUDAGraph())):
        y = x * 2
    x.fill_(3)
    graph.replay()
    assert y.tolist() == [6, 6]
    layer, batch = nn.Linear(2, 2).cuda(), torch.randn(3, 2, device="cuda")
    want = layer(batch).detach()
    assert_close(torch.cuda.make_graphed_callables(layer, (torch.zeros_like(batch),))(batch), want)

    torch.cuda.memory._record_memory_history(max_entries=10)
    block = torch.empty(1000, device="cuda")
    trace = torch.cuda.memory._snapshot()["device_traces"][0]
    torch.cuda.memory._record_memory_history(None)
    assert trace[-1]["addr"] == block.data_ptr() and "Allocated memory" in torch.cuda.memory_summary("cuda")


def test_mixed_precision():
    class Widened(torch.autograd.Function):
        @staticmethod
        @torch.cuda.amp.custom_fwd(cast_inputs=torch.float32)
        def forward(ctx, x):
            return x @ x

    x = torch.ones(2, 2, device="cuda")
    contexts = {
        torch.autocast("cuda"): torch.float16,
        torch.autocast(x.device.type): torch.float16,
        torch.cuda.amp.autocast(dtype=torch.bfloat16): torch.bfloat16,
    }
    for context, dtype in contexts.items():
        with context:
            assert torch.is_autocast_enabled() and torch.is_autocast_enabled("cuda")
            assert (
                (x @ x).dtype == torch.get_autocast_gpu_dtype() == torch.get_autocast_dtype("cuda") == dtype
            )
            assert Widened.apply(x @ x).dtype == torch.float32
        assert not torch.is_autocast_enabled("npu")
    torch.set_autocast_enabled(True)
    product = x @ x
    torch.set_autocast_enabled(False)
    assert product.dtype == torch.float16
    for scaler in (torch.cuda.amp.GradScaler(), torch.amp.GradScaler(), torch.GradScaler("cuda")):
        assert scaler.scale(x)[0, 0] == 65536
        scaler.update(torch.tensor(8.0, device="cuda"))
        assert scaler.get_scale() == 8


@pytest.mark.parametrize("tag", ["cuda:1", "npu:1"])
def test_checkpoints(tag):
    x = torch.arange(3.0)
    places = [
        (None, SECOND),
        ("cuda", FIRST),
        ("cpu", torch.device("cpu")),
        (torch.device("cuda:0"), FIRST),
        ({"cuda:1": "cuda:0"}, FIRST),
        ({"cuda:0": "cpu"}, SECOND),
        (lambda storage, tag: storage.cuda(0) if tag.startswith("cuda") else storage, FIRST),
    ]
    for place, device in places:
        assert_close(torch.load(saved(x, tag), map_location=place), x.to(device))
    with pytest.raises(RuntimeError, match="device 99"):
        torch.load(saved(x, "cuda:99"))


def test_what_else_a_checkpoint_holds(tmp_path):
    class CudaDevice:
        def __reduce__(self):
            return torch.device, ("cuda", 1)

    assert torch.load(saved(CudaDevice())) == SECOND
    assert b"npu:0" in saved(torch.ones(1).cuda()).getvalue()
    torch.cuda.set_rng_state(torch.tensor([7, 12]).view(torch.uint8))  # CUDA's layout: seed, offset
    assert torch.cuda.initial_seed() == 7
    safetensors = pytest.importorskip("safetensors.torch")
    safetensors.save_file({"x": torch.ones(2).cuda()}, tmp_path / "file")
    for device in ("cuda", "cuda:0", 0):
        assert_close(safetensors.load_file(tmp_path / "file", device=device)["x"], torch.ones(2).npu())


def test_every_name_of_torch_cuda_is_accounted_for():
    """None is left to fail inside torch, with a message about how torch was compiled."""
    work_as_they_are = {"amp", "comm"}
    found = [m.name for m in pkgutil.iter_modules(torch.cuda.__path__) if not m.name.startswith("_")]
    modules = [importlib.import_module(f"torch.cuda.{name}") for name in set(found) - work_as_they_are]
    twins = refusals = 0
    for module in (torch.cuda, *modules):
        for name in getattr(module, "__all__", ()):
            value = getattr(module, name)
            is_error = isinstance(value, type) and issubclass(value, Exception)
            if (
                not callable(value)
                or is_error
                or name.endswith("Storage")
                or name in ("is_available", "cudaStatus", "get_arch_list", "get_gencode_flags")
            ):
                continue
            home = getattr(torch.npu, module.__name__.removeprefix("torch.cuda."), torch.npu)
            twin = getattr(home, name, None) or getattr(torch.npu, name.replace("CUDA", "NPU"), None)
            if twin is not None and module is not torch.cuda.nccl:
                assert inspect.unwrap(value) is inspect.unwrap(twin), name
                twins += 1
            else:
                with pytest.raises(
                    NotImplementedError, match=rf"cannot carry torch\.cuda\.(\w+\.)?{name} over"
                ):
                    value()
                refusals += 1
    assert twins > 50 and refusals > 20


def test_switches_of_nvidias_libraries_say_that_they_do_nothing():
    with pytest.warns(UserWarning, match="cudnn.benchmark has no effect"):
        torch.backends.cudnn.benchmark = True
    with pytest.warns(UserWarning, match="matmul.allow_fp16_accumulation has no effect"):
        torch.backends.cuda.matmul.allow_fp16_accumulation = True
    assert torch.backends.cudnn.benchmark and torch.backends.cuda.matmul.allow_fp16_accumulation
    with pytest.warns(UserWarning, match="emit_nvtx.*no effect"), torch.autograd.profiler.emit_nvtx():
        torch.ones(1, device="cuda")


def test_tf32_means_hf32():
    for allowed in (True, False):
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = allowed
        assert torch.npu.matmul.allow_hf32 is torch.npu.conv.allow_hf32 is allowed
    for precision, allowed in (("high", True), ("highest", False)):
        torch.set_float32_matmul_precision(precision)
        assert torch.npu.matmul.allow_hf32 is allowed and not torch.npu.conv.allow_hf32


def test_the_profiler():
    from torch.profiler import ProfilerActivity, profile, supported_activities

    x = torch.ones(64, 64, device="cuda")
    profilers = [
        profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]),
        profile(activities=supported_activities()),
        torch.autograd.profiler.profile(use_device="cuda", use_kineto=True),
        torch.autograd.profiler.profile(use_cuda=True),
    ]
    assert ProfilerActivity.CUDA in supported_activities()
    for profiler in profilers:
        with profiler, torch.cuda.nvtx.range("step {}", 1):
            x @ x
        averages = profiler.key_averages()
        rows = {row.key: row for row in averages}
        assert rows["aten::mm"].device_time_total > 0 and "step 1" in rows
        assert "aten::mm" in averages.table(sort_by="self_cuda_time_total", row_limit=4)


def test_attention_backends():
    q = torch.randn(1, 2, 8, 16)
    attend = nn.functional.scaled_dot_product_attention
    with nn.attention.sdpa_kernel(nn.attention.SDPBackend.FLASH_ATTENTION):
        got = attend(*[q.cuda().half()] * 3)
    assert_close(got.float().cpu(), attend(q, q, q), atol=1e-2, rtol=1e-2)


def test_cuda_source_is_refused(tmp_path):
    from torch.utils import cpp_extension

    attempts = [
        lambda: cpp_extension.CUDAExtension("kernels", ["kernels.cu"]),
        lambda: cpp_extension.load_inline("k", "", "__global__ void k() {}", build_directory=str(tmp_path)),
        lambda: torch.cuda.jiterator._create_jit_fn("template <typename T> T f(T x) { return x; }"),
        lambda: torch.cuda._compile_kernel("__global__ void k() {}", "k"),
    ]
    for attempt in attempts:
        with pytest.raises(NotImplementedError, match="CUDA source"):
            attempt()
    assert cpp_extension.CppExtension("plain", ["plain.cpp"]).name == "plain"


def test_triton_kernels_are_refused(tmp_path, monkeypatch):
    """Against a stand-in with Triton's layout, since Triton is no dependency."""
    (tmp_path / "triton" / "runtime").mkdir(parents=True)
    (tmp_path / "triton" / "__init__.py").touch()
    source = "class KernelInterface:\n    def __getitem__(self, grid):\n        return lambda x: grid"
    (tmp_path / "triton" / "runtime" / "jit.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    kernel = importlib.import_module("triton.runtime.jit").KernelInterface()
    for name in ("triton", "triton.runtime", "triton.runtime.jit"):
        del sys.modules[name]
    assert kernel[4](torch.ones(1)) == 4  # Triton's interpreter takes CPU tensors
    with pytest.raises(NotImplementedError, match="Triton kernel"):
        kernel[4](torch.ones(1).cuda())


def test_a_custom_operator_for_cuda():
    @torch.library.custom_op("transfer_cases::double", mutates_args=(), device_types="cuda")
    def double(x: torch.Tensor) -> torch.Tensor:
        return x * 2

    assert double(torch.ones(1).cuda()).item() == 2


@pytest.mark.parametrize("device_ids", [[0], None, ["cuda:1", "cuda:0"]])
def test_data_parallel(device_ids):
    model, x = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2)), torch.randn(5, 3)
    parallel = nn.DataParallel(copy.deepcopy(model), device_ids)
    parallel.cuda(parallel.device_ids[0])
    seen = set()
    parallel.module[0].register_forward_hook(lambda module, inputs, output: seen.add(output.device.index))
    model(x).square().sum().backward()
    for batch in (x, x.cuda().requires_grad_()):
        parallel.zero_grad()
        output = parallel(batch)
        output.square().sum().backward()
        assert output.device == parallel.src_device_obj and seen == set(parallel.device_ids)
        assert_close(output.cpu(), model(x))
        assert_close([p.grad.cpu() for p in parallel.parameters()], [p.grad for p in model.parameters()])
    with torch.no_grad():
        assert_close(parallel(x[:1]).cpu(), model(x[:1]))


def test_copies_between_devices():
    x = torch.arange(6.0)
    parts = comm.scatter(x, [0, 1], chunk_sizes=[2, 4])
    assert_close(parts, (x[:2].to(FIRST), x[2:].to(SECOND)))
    assert_close(comm.gather(parts, destination="cpu"), x)
    assert_close(comm.gather(parts, out=torch.empty(6, device=SECOND)), x.to(SECOND))
    assert_close(comm.scatter(x, out=[torch.empty_like(part) for part in parts]), parts)
    assert_close(comm.reduce_add(comm.broadcast(x, [0, 1]), 1), 2 * x.to(SECOND))
    with pytest.raises(RuntimeError, match="Expected an output of shape"):
        comm.broadcast(x, out=[torch.empty(2, 6, device=FIRST)])


def names_cuda(x):
    y = x.cuda() + torch.ones(2, device="cuda") + x.to(torch.device("cuda:0"))
    moved = y.is_cuda and y.device.type == "cuda" and not x.is_cuda and x.device.type != "cuda"
    return y * 2 if moved else y


def test_torchscript():
    scripted = in_a_thread(lambda: torch.jit.script(names_cuda))
    for _ in range(4):  # the executor specializes after a few runs
        assert_close(scripted(torch.ones(2)), torch.full((2,), 6.0, device=FIRST))
    x = torch.randn(3, 1, 2)
    attention = nn.MultiheadAttention(2, 1)
    assert_close(torch.jit.script(attention)(x, x, x), attention(x, x, x))

    # An archive as CUDA would have written it. A pickled string is its length and then its bytes.
    ours, theirs = io.BytesIO(), io.BytesIO()
    torch.jit.save(torch.jit.script(nn.Linear(2, 2)), ours)
    with zipfile.ZipFile(ours) as source, zipfile.ZipFile(theirs, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"\3\0\0\0cpu", b"\6\0\0\0cuda:1"))
    assert torch.jit.load(io.BytesIO(theirs.getvalue())).weight.device == SECOND
    assert torch.jit.load(io.BytesIO(ours.getvalue()), map_location="cuda:0").weight.device == FIRST


@pytest.mark.filterwarnings("ignore:torch.compile")
@pytest.mark.parametrize("backend", ["eager", "aot_eager", "inductor"])
def test_compiled_code_sees_what_eager_code_does(backend):
    def program(x, kind):
        y = names_cuda(x).type("torch.cuda.FloatTensor")
        with torch.autocast("cuda", dtype=torch.bfloat16):
            y = y[None] @ y[:, None]
        return (
            y
            + (y.type() == "torch.cuda.BFloat16Tensor")
            + 2 * torch.cuda.is_available()
            + 4 * (kind == "cuda")
        )

    torch.compiler.reset()
    compiled = torch.compile(program, backend=backend, fullgraph=True)
    want = torch.tensor([[79.0]], dtype=torch.bfloat16, device=FIRST)
    assert_close(program(torch.ones(2), FIRST.type), want)
    assert_close(in_a_thread(lambda: compiled(torch.ones(2), FIRST.type)), want)


def test_inductor_compiles_for_the_cpu_and_sees_no_gpu():
    from torch._dynamo.device_interface import get_interface_for_device
    from torch._inductor.utils import run_and_get_code

    x = torch.randn(8)
    got, (code,) = run_and_get_code(torch.compile(lambda x: x.sin() * 2), x)
    assert_close(got, x.sin() * 2)
    assert "cpp_fused" in code and not get_interface_for_device("cuda").is_available()
