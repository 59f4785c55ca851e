"""torch.compile(backend="npugraph_ex"): what is captured and when, and the options."""

import collections
import copy
import threading
import warnings

import numpy as np
import pytest
import torch
from torch import nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch.testing import assert_close

import torch_npu
from torch_npu.dynamo import _notices


def compiled(function, dynamic=None, **options):
    return torch.compile(function, backend="npugraph_ex", fullgraph=True, dynamic=dynamic, options=options)


def randn(*shape, **options):
    return torch.randn(shape, device="npu", **options)


@pytest.fixture(autouse=True)
def counts(monkeypatch):
    """How often graphs are captured and replayed."""
    _notices._warn.cache_clear()
    counted = collections.Counter()
    for name, method in [("captures", "capture_end"), ("replays", "replay")]:

        def count(graph, name=name, original=getattr(torch.npu.NPUGraph, method)):  # noqa: B008
            counted[name] += 1
            original(graph)

        monkeypatch.setattr(torch.npu.NPUGraph, method, count)
    return counted


def test_a_graph_for_each_shape_and_number_up_to_the_limit(counts):
    def program(x, times, scale):
        return x.repeat(times, 1) * scale, len(x) + times

    function = compiled(program, dynamic=True, capture_limit=3)
    calls = [(randn(rows, 7), times, 0.5) for rows, times in [(2, 3), (4, 3), (2, 5)] * 2]
    assert_close([function(*call) for call in calls], [program(*call) for call in calls])
    assert counts == {"captures": 3, "replays": 3}
    with pytest.warns(UserWarning, match="capture_limit of 3"):
        assert_close(function(x := randn(6, 7), 3, 0.5), program(x, 3, 0.5))
    for scale in (0.5, 0.25, 0.125):
        assert_close(function(x := randn(2, 7), 3, scale), program(x, 3, scale))
    assert counts["replays"] == 4


def test_inputs_and_results_keep_their_layouts_and_aliases():
    def program(x, wide, gaps):
        y = x.t() + wide + gaps
        return y, y[1], y.view(torch.int32), (y * 2)[1:, ::2], x[1:], (x + 1).expand(2, -1, -1), x[:0] + 1

    function = compiled(program)
    calls = [(randn(4, 3), randn(4).expand(3, 4), randn(3, 9)[:, 1::2]) for _ in range(3)]
    for call, results in zip(calls, [function(*call) for call in calls], strict=True):
        assert_close(results, program(*call), check_stride=True)
        assert results[1].data_ptr() == results[0][1].data_ptr()
        assert results[4].data_ptr() == call[0][1].data_ptr()


def test_without_clone_output_a_call_overwrites_the_last():
    function = compiled(lambda x: x + 1, clone_output=False)
    first = function(torch.zeros(2, device="npu"))
    assert first.tolist() == [1, 1]
    assert function(torch.ones(2, device="npu")).tolist() == first.tolist() == [2, 2]


def test_without_clone_input_only_what_moves_is_copied(counts):
    function, still = compiled(torch.add, clone_input=False), randn(1 << 16)
    moving = [randn(1) for _ in range(4)]
    before, kept = torch.npu.memory_allocated(), copy.deepcopy(moving)
    for x in moving:
        assert_close(function(still.add_(1), x), still + x)
    assert_close(moving, kept)
    assert counts == {"captures": 2, "replays": 2}
    assert torch.npu.memory_allocated() - before < still.nbytes


def test_captures_for_caches_that_are_gone_make_room(counts):
    function = compiled(lambda cache: cache.add_(1), capture_limit=2)
    memory = torch.zeros(5, 4, device="npu")
    for row in memory:
        cache = torch.from_dlpack(row)  # a storage of its own, at a new address
        function(cache), function(cache)
    assert memory.eq(2).all()
    assert counts == {"captures": 5, "replays": 5}


@torch.library.custom_op("capture::centered", mutates_args=[])
def centered(x: torch.Tensor) -> torch.Tensor:
    return x - x.mean().item()


centered.register_fake(torch.empty_like)


@pytest.mark.parametrize("clone_output", [True, False])
@pytest.mark.filterwarnings("ignore:.*clone_output=False has no effect")
def test_what_cannot_be_captured_runs_between_replays(counts, clone_output):
    def program(x, total):
        total += x
        y = centered(x * 2) + total
        z = (y.cpu() + 1).npu().sin()
        return z + z[z > 0].sum(), y

    function, totals = compiled(program, clone_output=clone_output), torch.zeros(2, 8, device="npu")
    for _ in range(4):
        counts.clear()
        assert_close(function(x := randn(8), totals[0]), program(x, totals[1]))
    assert_close(totals[0], totals[1])
    assert counts == {"replays": 4}


def test_two_devices(counts):
    def program(x, y):
        return (x * 2).sin(), ((y + 1).cos() * x.to(y.device)).exp()

    function = compiled(program)
    for _ in range(3):
        x, y = randn(4), randn(4).to("npu:1")
        assert_close(function(x, y), program(x, y))
    assert counts["replays"] >= 2


def test_threads_with_their_own_streams_share_a_function(counts):
    function, wrong = compiled(lambda x: (x @ x).sum(0), dynamic=True), []
    function(torch.ones(3, 3, device="npu"))

    def work(number):
        with torch.npu.stream(torch.npu.Stream()):
            results = [function(torch.full((n, n), float(number), device="npu")) for n in (3, 4, 5) * 5]
            wrong.append([each for each in results if each.ne((len(each) * number) ** 2).any()])

    threads = [threading.Thread(target=work, args=[number]) for number in (2, 3, 4)]
    [thread.start() for thread in threads], [thread.join() for thread in threads]
    assert wrong == [[], [], []]
    assert counts["captures"] == 3


def test_no_stream_of_the_pool_captures(counts):
    seen = []

    @torch.library.custom_op("npugraph_ex_test::note_stream", mutates_args=())
    def note_stream(x: torch.Tensor) -> torch.Tensor:
        seen.extend([torch.npu.current_stream()] * torch.npu.is_current_stream_capturing())
        return x + 1

    note_stream.register_fake(torch.empty_like)
    compiled(lambda x: note_stream(x * 2))(torch.ones(2, device="npu"))
    assert counts["captures"] == len(seen) == 1
    assert seen[0] not in [torch.npu.Stream() for _ in range(32)]


@pytest.mark.sim
def test_a_call_on_another_stream_waits_for_the_last():
    function, side = compiled(lambda x: x * 2), torch.npu.Stream()
    one, two = torch.ones(2, device="npu"), torch.full([2], 2.0, device="npu")
    function(one)
    with torch_npu.sim.paused(side):
        with side:
            first = function(one)
        second = function(two)
        assert not torch.npu.current_stream().query()
    assert (first.tolist(), second.tolist()) == ([2, 2], [4, 4])


def test_add_and_rms_norm_are_fused_and_hooks_see_it():
    def program(x, y, weight):
        return torch_npu.npu_rms_norm(total := x + y, weight)[0], total

    seen = []

    def look(gm, example_inputs, config):
        seen.append(("npu_add_rms_norm" in gm.code, config.pattern_fusion_pass))

    args = randn(2, 16), randn(2, 16), randn(16)
    for fuses in (True, False):
        hooks = {"post_grad_custom_pre_pass": look, "post_grad_custom_post_pass": look}
        assert_close(compiled(program, pattern_fusion_pass=fuses, **hooks)(*args), program(*args))
    assert seen == [(False, True), (True, True), (False, False), (False, False)]


def test_options_that_decide_on_capture(counts):
    gm = make_fx(lambda x: {"y": x.sin()}["y"], tracing_mode="fake")(x := randn(3))
    pool = torch.npu.graph_pool_handle()
    for options, wanted in [
        ({"force_eager": True}, {}),
        ({"force_recapture": True, "capture_error_mode": "global"}, {"captures": 3, "replays": 2}),
        ({"reuse_graph_pool_in_same_fx": False}, {"captures": 1, "replays": 2}),
        ({"use_graph_pool": pool}, {"captures": 1, "replays": 2}),
    ]:
        counts.clear()
        function = torch.npu.npugraph_ex.compile_fx(gm, options=options)
        for _ in range(3):
            assert_close(function(x.add_(1)), x.sin())
        assert counts == wanted
    assert pool in [segment["segment_pool_id"] for segment in torch.npu.memory_snapshot()]


def test_compile_fx_in_a_backend_of_ones_own(counts):
    from torch._dynamo.backends.common import aot_autograd

    model = nn.Linear(3, 2).npu()
    compile_fx = torch.npu.npugraph_ex.compile_fx
    for backend in (compile_fx, aot_autograd(fw_compiler=compile_fx)):
        function = torch.compile(model, backend=backend)
        with torch.no_grad():
            for _ in range(2):
                assert_close(function(x := randn(4, 3)), model(x))
    assert counts == {"captures": 2, "replays": 2}


@pytest.mark.parametrize(("stage", "names"), [("original", ["clone", "sin"]), ("optimized", ["sin"])])
def test_tensors_are_dumped(tmp_path, stage, names):
    options = {"dump_tensor_data": True, "data_dump_stage": stage, "data_dump_dir": str(tmp_path)}
    result = compiled(lambda x: x.clone().sin(), **options)(randn(3, dtype=torch.bfloat16))
    files = sorted(tmp_path.glob("worldsize1_global_rank0/graph*/call0/*.npy"))
    assert [file.stem.partition("_")[2] for file in files[1:]] == names
    assert np.load(files[-1]).tolist() == result.tolist()


@pytest.mark.parametrize(
    "options", [{"clone_outputs": True}, {"capture_limit": 0}, {"use_graph_pool": 1}, {"force_eager": "no"}]
)
def test_a_bad_option_is_a_value_error(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        compiled(lambda x: x + 1, **options)(randn(1))


def test_what_has_no_effect_says_so_once():
    scope = torch.npu.npugraph_ex.scope

    def program(x):
        with scope.limit_core_num(2, 4), scope.deterministic(1):
            return x + 1

    idle = {"static_kernel_compile": True, "frozen_parameter": True, "data_dump_stage": "original"}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for size in (1, 2):
            assert_close(compiled(program, **idle)(x := randn(size)), x + 1)
    said = [str(each.message).split()[1] for each in caught if "has no effect" in str(each.message)]
    assert sorted(said) == sorted([*idle, "scope.limit_core_num", "scope.deterministic"])


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32])  # CANN's kernel, and a composition
def test_one_capture_serves_all_of_attentions_lengths(counts, dtype):
    def program(query, cache, first, second, scale):
        options = {"input_layout": "BNSD", "actual_seq_lengths_kv": [first, second + 1], "num_heads": 2}
        query = torch_npu.npu_fused_infer_attention_score(query, cache, cache, **options)[0]
        options = {"input_layout": "BNSD", "actual_seq_kvlen": [second, scale], "num_query_heads": 2}
        return torch_npu.npu_fused_infer_attention_score_v2(query, cache, cache, **options)[0] * scale

    function, cache = compiled(program, dynamic=True), randn(2, 2, 32, 16, dtype=dtype)
    numbers = [(3, 5, 4), (7, 6, 4), (20, 9, 4), (8, 11, 6), (9, 12, 6)]
    calls = [(randn(2, 2, 1, 16, dtype=dtype), cache, *each) for each in numbers]
    assert_close([function(*call) for call in calls], [program(*call) for call in calls])
    assert counts == {"captures": 2, "replays": 3}  # `scale` is more than a length


class Decoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.total = nn.Linear(4, 4), nn.Buffer(torch.zeros(4))

    def step(self, x, shift):
        self.total += x.sum(0)
        return self.layer(x).view(len(x) * 2, 2) + shift + self.total[:2]


@torch.no_grad()
def test_a_cached_trace_is_loaded_and_replayed(counts, tmp_path, monkeypatch):
    inference = torch.npu.npugraph_ex.inference
    for _ in range(2):
        twin = copy.deepcopy(model := Decoder().npu())
        function = inference.cache_compile(twin.step, options={"capture_limit": 8}, cache_dir=tmp_path)
        for rows, shift in [(3, 5), (6, 5), (3, 7)] * 2:
            assert_close(function(x := randn(rows, 4), shift), model.step(x, shift))
        assert_close(twin.total, model.total)
        monkeypatch.setattr(torch._dynamo.convert_frame, "compile_frame", None)  # nothing can be traced now
    assert counts == {"captures": 6, "replays": 6}
    (file,) = tmp_path.rglob("compiled_module*")
    assert "addmm" in inference.readable_cache(file, print_output=False)
    with pytest.raises(ValueError, match="no option 'limit'"):
        inference.cache_compile(twin.step, options={"limit": 8})


@pytest.mark.parametrize(
    ("option", "program"),
    [
        ("input_inplace_pass", lambda x, at: x.index_fill_(0, at, 1)[:2] + 1),
        ("inplace_pass", lambda x, at: (x + 1).index_fill_(0, at, 1)[:2] + 1),
        ("remove_noop_ops", lambda x, at: x.clone()[at] + 1),
    ],
)
def test_each_pass_saves_a_copy(option, program):
    x, at, peaks = randn(1 << 16), torch.tensor([1], device="npu"), []
    for is_on in (True, False):
        function = compiled(program, force_eager=True, **{option: is_on})
        wanted = program(x.clone(), at)
        torch.npu.reset_peak_memory_stats()
        assert_close(function(x, at), wanted)
        peaks.append(torch.npu.max_memory_allocated() - torch.npu.memory_allocated())
    assert peaks[1] - peaks[0] > x.nbytes / 2


def test_the_top_level_name():
    from npugraph_ex.inference import cache_compile

    import npugraph_ex

    assert npugraph_ex is torch.npu.npugraph_ex and cache_compile is npugraph_ex.inference.cache_compile
