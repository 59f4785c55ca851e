"""torchair's backend, its configuration, and the operators and scopes for use in a model."""

import copy
import functools
import json
import pickle
import re
import warnings

import pytest
import torch
from air import CAPTURED, Block, compiled, config_of, dumping, launches, randn
from snippets import snippets
from support import ROOT, run
from torch._functorch.aot_autograd import aot_module_simplified
from torch.testing import assert_close

import torch_npu
import torchair
from torch_npu.dynamo import _notices

each_mode = pytest.mark.parametrize("mode", [{}, CAPTURED], ids=["max-autotune", "reduce-overhead"])


@pytest.fixture(autouse=True)
def has_not_warned():
    _notices._warn.cache_clear()


def test_it_imports_under_both_names_without_the_compiler():
    program = """
        assert torch_npu.dynamo.torchair is torchair
        from torch_npu.dynamo.torchair.configs.compiler_config import CompilerConfig
        assert CompilerConfig is torchair.CompilerConfig
        assert "torch._dynamo" not in sys.modules and not torch_npu.npu.is_initialized()
    """
    assert run(program, imports="import sys, torchair, torch_npu").stderr == ""


def assert_trains_like(model, function, reference):
    for rows in (3, 5, 3):
        x = torch.randn(rows, 16)
        loss, expected = function(x.npu()).square().sum(), reference(x).square().sum()
        loss.backward(), expected.backward()
        assert_close(loss.cpu(), expected)
    grads = [[each.grad.cpu() for each in module.parameters()] for module in (model, reference)]
    assert_close(*grads, rtol=1e-4, atol=1e-4)


@each_mode
def test_training_with_dynamic_shapes(mode):
    model = copy.deepcopy(reference := Block()).npu()
    assert_trains_like(model, compiled(model, mode, dynamic=True), reference)


def test_get_compiler_in_a_backend_of_ones_own(tmp_path):
    compiler = torchair.get_compiler(config_of(dumping(tmp_path)))

    def backend(gm, inputs):
        return aot_module_simplified(gm, inputs, fw_compiler=compiler)

    model = copy.deepcopy(reference := Block()).npu()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*boxed arguments")
        assert_trains_like(model, torch.compile(model, backend=backend, dynamic=True), reference)
    assert len(list(tmp_path.glob("dynamo_optimized_*"))) == 4  # forward and backward, for two shapes


@torch.no_grad()
def kernels_of_block(folder, options):
    model, x = Block(), torch.randn(4, 16)
    expected = model(x)
    assert_close(compiled(model.npu(), options | dumping(folder))(x.npu()).cpu(), expected)
    return set(launches(folder))


@pytest.mark.parametrize(
    ("options", "fused"),
    [
        ({}, {"RmsNorm", "SwiGlu"}),
        ({"experimental_config.pattern_fusion_pass": False}, set()),
        ({"ge_config.oo_level": "O1"}, set()),
    ],
)
def test_fusion_is_the_default(tmp_path, options, fused):
    assert kernels_of_block(tmp_path, options) & {"RmsNorm", "SwiGlu"} == fused


@pytest.mark.parametrize(
    ("switches", "encoding", "fused"),
    [
        (json.loads(snippets("torchair", "json")[0])["Switch"]["GraphFusion"], "utf-8", {"RmsNorm"}),
        ({"swiglu": "off"}, "utf-8-sig", {"RmsNorm"}),
        ({"SwiGluFusionPass": "on", "ALL": "off"}, "utf-16", {"SwiGlu"}),
    ],
)
def test_fusion_switches(tmp_path, switches, encoding, fused):
    file = tmp_path / "fusion_switch.cfg"
    file.write_text(json.dumps({"Switch": {"GraphFusion": switches}}, indent=2), encoding, newline="\r\n")
    kernels = kernels_of_block(tmp_path, {"fusion_config.fusion_switch_file": file})
    assert kernels & {"RmsNorm", "SwiGlu"} == fused


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"Switch": {"GraphFusion": {"swiglu": "off",}}}', "line 1 column 45"),
        ('{"GraphFusion": {}}', "no 'Switch'"),
        ('{"Switch": {"swiglu": "off"}}', "'swiglu', and may have only GraphFusion and UBFusion"),
        ('{"Switch": {"GraphFusion": {"swiglu": false}}}', 'swiglu must be "on" or "off"'),
        ('{"Switch": {"GraphFusion": {"swiglu": "on", "swiglu": "off"}}}', "given twice"),
    ],
)
def test_a_bad_switch_file_is_refused_at_once(tmp_path, text, cause):
    (file := tmp_path / "switches.json").write_text(text)
    with pytest.raises(ValueError, match=f"switches.json: .*{cause}"):
        compiled(torch.neg, {"fusion_config.fusion_switch_file": file})


def test_a_switch_of_ges_own_warns(tmp_path):
    (file := tmp_path / "switches.json").write_text(
        '{"Switch": {"GraphFusion": {"ConvToFullyConnection": "off"}}}'
    )
    with pytest.warns(UserWarning, match="'ConvToFullyConnection' has no effect: the passes here are .*silu"):
        compiled(torch.neg, {"fusion_config.fusion_switch_file": file})


@pytest.mark.parametrize("folds", [None, False])
def test_constant_folding(tmp_path, folds):
    function = compiled(
        lambda x: x + torch.ones(4, device="npu").cos(),
        dumping(tmp_path) | {"ge_config.oo_constant_folding": folds},
    )
    assert_close(function(x := randn(4)).cpu(), x.cpu() + torch.ones(4).cos())
    assert ("Cos" in launches(tmp_path)) == (folds is False)


@pytest.mark.parametrize("removes", [None, False])
def test_dead_code_elimination(tmp_path, removes):
    options = dumping(tmp_path) | {"ge_config.oo_dead_code_elimination": removes}
    assert_close(compiled(lambda x: x.aminmax().min, options)(x := randn(4)).cpu(), x.cpu().min())
    assert ("Amax" in launches(tmp_path)) == (removes is False)


@pytest.mark.parametrize(
    ("option", "value", "operator", "is_there"),
    [
        ("experimental_config.remove_noop_ops", False, "aten.clone.", True),
        ("experimental_config.keep_inference_input_mutations", False, "aten.add_.", False),
        ("debug.aclgraph.disable_reinplace_input_mutated_ops_pass", True, "aten.add_.", False),
        ("debug.aclgraph.disable_reinplace_inplaceable_ops_pass", True, "aten.masked_fill_.", False),
    ],
)
def test_switches_of_the_fx_passes(tmp_path, option, value, operator, is_there):
    def program(x, total):
        total.add_(x.clone().sin())
        return x.cos().masked_fill(x > 0, 1) * 2

    for is_set in (False, True):
        options = CAPTURED | dumping(folder := tmp_path / str(is_set)) | ({option: value} if is_set else {})
        x, total, expected = torch.randn(4), torch.zeros(4).npu(), torch.zeros(4)
        results = compiled(program, options)(x.npu(), total), total
        assert_close(results, (program(x, expected), expected), check_device=False)
        (dump,) = folder.glob("dynamo_optimized_*")
        assert (operator in dump.read_text()) == (is_there == is_set)


def test_the_limit_and_the_pool_of_captures():
    pool = torch.npu.graph_pool_handle()
    options = {"debug.aclgraph.static_capture_size_limit": 1, "aclgraph_config.use_custom_pool": pool}
    function = compiled(lambda x: x + 1, CAPTURED | options, dynamic=True)
    function(randn(2))
    assert pool in {tuple(segment["segment_pool_id"]) for segment in torch.npu.memory_snapshot()}
    with pytest.warns(UserWarning, match="limit of 1"):
        assert_close(function(x := randn(3)), x + 1)


def test_custom_decompositions_and_passes(tmp_path):
    aten, seen = torch.ops.aten, []

    def to_cosine(gm, example_inputs, config):
        seen.append(config.mode.value)
        for node in gm.graph.find_nodes(op="call_function", target=aten.sin.default):
            node.target = aten.cos.default

    options = {"post_grad_custom_post_pass": to_cosine}
    function = compiled(lambda x: x.tanh(), options, custom_decompositions={aten.tanh.default: torch.sin})
    assert_close(function(x := randn(4)).cpu(), x.cpu().cos())
    assert seen == ["max-autotune"]


def test_a_replacement(monkeypatch):
    monkeypatch.setattr("torch_npu.dynamo._replacement._replacements", [])
    torchair.register_replacement(lambda x: x.sin().exp(), lambda x: x + 7, [randn(2, 2)])
    x = randn(3, 4)
    assert_close(compiled(lambda x: x.sin().exp() * 2)(x).cpu(), (x.cpu() + 7) * 2)


@pytest.mark.parametrize("clones", [True, False])
def test_reduce_overhead_replays(clones):
    function = compiled(
        lambda x: x + 1, CAPTURED | ({} if clones else {"debug.aclgraph.enable_output_clone": False})
    )
    results = [function(torch.full((1,), value, device="npu")) for value in (1, 2, 3)]
    assert [each.item() for each in results] == ([2, 3, 4] if clones else [4, 4, 4])


def test_gears():
    function = compiled(lambda x: x * 2, dynamic=None)
    torchair.inference.set_dim_gears(first := randn(2, 3), {0: [2, 4]})
    assert_close(function(first), first * 2)
    with torch.compiler.set_stance("fail_on_recompile"):
        assert_close(function(x := randn(4, 3)), x * 2)
        with pytest.raises(ValueError, match=r"size 5, and its gears are \[2, 4\]"):
            function(randn(5, 3))
    with pytest.raises(ValueError, match="no dimension 2"):
        torchair.inference.set_dim_gears(randn(2, 3), {2: [2, 4]})


def test_options_are_read_as_strings_and_belong_to_one_configuration():
    config = config_of({"debug.run_eagerly": True, "debug.aclgraph.static_capture_size_limit": 8})
    for each in (config, pickle.loads(pickle.dumps(config)), copy.deepcopy(config)):
        assert (each.debug.run_eagerly.value, each.debug.aclgraph.static_capture_size_limit.value) == (
            "1",
            "8",
        )
    fresh = torchair.CompilerConfig()
    assert (fresh.mode.value, fresh.debug.run_eagerly.value) == ("max-autotune", "0")
    assert fresh.debug.graph_dump.type.value is None


@pytest.mark.parametrize(
    ("name", "value", "error", "cause"),
    [
        ("debug.run_eager", True, ValueError, "no option 'run_eager': did you mean 'run_eagerly'"),
        ("mode", "fast", ValueError, "mode must be 'max-autotune' or"),
        ("debug", True, ValueError, "group of options"),
        ("debug.run_eagerly", "False", ValueError, "debug.run_eagerly must be True or False"),
        ("dump_config.dump_step", "0,2", ValueError, r"such as '0\|2-5'"),
        ("dump_config.dump_step", "5-2", ValueError, r"such as '0\|2-5'"),
        ("dump_config.dump_path", "no/such", FileNotFoundError, "no folder 'no/such'"),
        ("fusion_config.fusion_switch_file", "no/such", FileNotFoundError, "no file 'no/such'"),
    ],
)
def test_a_bad_option_raises(name, value, error, cause):
    with pytest.raises(error, match=cause):
        config_of({name: value})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"aoe_config.aoe_mode": "2"}, "aoe_config.aoe_mode has no effect: only GE"),
        ({"debug.aclgraph.clone_input": False}, "clone_input has no effect: the mode is 'max-autotune'"),
        (CAPTURED | {"ge_config.oo_level": "O1"}, "oo_level has no effect: the mode is 'reduce-overhead'"),
        ({"dump_config.dump_step": "1"}, "dump_step has no effect: it needs dump_config.enable_dump"),
        ({"debug.run_eagerly": True, "dump_config.enable_dump": True}, "runs the graph eagerly"),
        ({"export.experimental.enable_record_nn_module_stack": True}, "only dynamo_export"),
    ],
)
def test_an_option_without_effect_warns_once(options, message):
    with pytest.warns(UserWarning, match=message) as given:
        compiled(torch.neg, options), compiled(torch.neg, options)
    assert len(given) == 1


def test_the_manual_has_each_option():
    def names(group, prefix=""):
        for name, member in vars(group).items():
            yield from [prefix + name] if hasattr(member, "value") else names(member, f"{prefix}{name}.")

    rows = re.findall(r"^\| (?:`([\w.]+)`|top) \| (.*?) \|", (ROOT / "docs/torchair.md").read_text(), re.M)
    listed = {f"{group}.{name}".lstrip(".") for group, cell in rows for name in re.findall(r"`(\w+)`", cell)}
    assert set(names(torchair.CompilerConfig())) - listed == set()


@each_mode
def test_npu_print_prints_at_each_call_in_order(capsys, mode):
    def program(x):
        torchair.ops.npu_print("before", x, summarize_size=1)
        x.add_(1)
        torchair.ops.npu_print(x[:2], "after", tensor_detail=True)
        return x * 2

    function, x = compiled(program, mode), torch.arange(4, device="npu")
    function(x)
    assert function(x).tolist() == [4, 6, 8, 10]
    assert capsys.readouterr().out.splitlines() == [
        "before [0 ... 3]",
        "tensor([1 2], shape=[2], dtype=torch.int64) after",
        "before [1 ... 4]",
        "tensor([2 3], shape=[2], dtype=torch.int64) after",
    ]


@pytest.mark.parametrize(
    ("suffix", "heads", "scale", "lengths", "mode"),
    [
        ("", "num_heads", "scale", "actual_seq_lengths_kv", {}),
        ("_v2", "num_query_heads", "softmax_scale", "actual_seq_kvlen", CAPTURED),
    ],
)
def test_attention_with_its_lengths_on_the_device(suffix, heads, scale, lengths, mode):
    attention = getattr(torchair.ops, f"npu_fused_infer_attention_score{suffix}")
    options = {heads: 2, scale: 0.25, "input_layout": "BNSD"}
    function = compiled(lambda q, k, v, n: attention(q, k, v, **options, **{lengths: n})[0] * 2, mode)
    q, k, v = (torch.randn(1, 2, length, 16).half() for length in (1, 8, 8))
    for n in (3, 8, 5):
        expected = (
            torch.nn.functional.scaled_dot_product_attention(q, k[:, :, :n], v[:, :, :n], scale=0.25) * 2
        )
        result = function(q.npu(), k.npu(), v.npu(), torch.tensor([n]).npu())
        assert_close(result.cpu(), expected, atol=5e-3, rtol=5e-3)


def test_packed_attention_with_its_lengths_on_the_device():
    def program(x, ends):
        options = {"actual_seq_lengths": ends, "actual_seq_lengths_kv": ends, "input_layout": "TND"}
        return torchair.ops.npu_fused_infer_attention_score(x, x, x, num_heads=2, scale=0.25, **options)[0]

    function, x = compiled(program, dynamic=True), torch.randn(6, 2, 16).half()
    for ends in ([2, 6], [1, 3, 6]):
        parts = x.transpose(0, 1).tensor_split(ends[:-1], 1)
        expected = torch.cat([torch.nn.functional.scaled_dot_product_attention(p, p, p) for p in parts], 1)
        result = function(x.npu(), torch.tensor(ends).npu())
        assert_close(result.cpu(), expected.transpose(0, 1), atol=5e-3, rtol=5e-3)


def test_scopes_and_events_trace_and_say_that_they_have_no_effect():
    scope, ops = torchair.scope, torchair.ops
    event = ops.npu_create_tagged_event("scopes")

    def program(x):
        y = x + 1
        ops.npu_tagged_event_record(event)
        ready = ops.record()
        with scope.npu_stream_switch("side"), scope.limit_core_num(2, 4), scope.super_kernel("fused"):
            ops.npu_tagged_event_wait(event)
            ops.wait([ready])
            z = scope.npu_wait_tensor(x, y) * 2
            ops.npu_record_tagged_stream(z, "side")
        with scope.deterministic(1), scope.op_never_timeout():
            return y * z

    with pytest.warns(UserWarning, match="has no effect") as given:
        assert compiled(program)(torch.tensor([3.0]).npu()).item() == 24
    assert len({str(each.message).split()[1] for each in given}) == 11
    assert program(torch.tensor([3.0]).npu()).item() == 24
    with pytest.raises(ValueError, match="already is an event with the tag 'scopes'"):
        ops.npu_create_tagged_event("scopes")


def test_what_is_needless_here_says_so():
    before = dict(vars(torch.distributed))
    for call in (torchair.patch_for_hcom, functools.partial(torchair.use_internal_format_weight, Block())):
        with pytest.warns(UserWarning, match="has no effect"):
            call()
    assert vars(torch.distributed) == before
    cast = torchair.npu_format_cast_via_cpu(x := torch.randn(2, 3), torch_npu.Format.ND)
    assert cast.is_npu and torch.equal(cast.cpu(), x)
