"""`dynamo_export` with `load_exported`, and `cache_compile`."""

import collections
import copy
import hashlib
import importlib
import json
import logging
import struct
import sys
import types
from pathlib import Path

import pytest
import torch
from air import CAPTURED, Block, config_of, randn
from support import run
from torch import nn
from torch.testing import assert_close

import torchair
from torchair.inference import cache_compile, readable_cache

# Written by the first release. Never write them again: each later release must open them.
STORED = Path(__file__).with_name("stored")


@pytest.fixture(autouse=True)
def infers():
    with torch.no_grad():
        yield


class Counter(nn.Module):
    """The model of the stored files."""

    def __init__(self):
        super().__init__()
        self.weight = nn.Parameter(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
        self.register_buffer("calls", torch.zeros(()))

    def forward(self, x, total, *, scale=1):
        self.calls += 1
        total.add_(x.sum(0))
        return {"y": (x @ self.weight).relu() * scale + self.calls, "rest": (len(x), None)}


def test_version_1_of_an_export_opens():
    model, total = torchair.load_exported(STORED / "version1.npumodel"), torch.zeros(2).npu()
    model(torch.ones(2, 2).npu(), total, scale=2)
    result = model(torch.tensor([[1.0, 0], [0, 1], [-1, 0]]).npu(), total=total, scale=2)
    assert result["y"].tolist() == [[4, 6], [8, 10], [2, 2]] and result["rest"] == (3, None)
    assert total.tolist() == [2, 3]


def test_version_1_of_a_cache_opens(tmp_path, capsys):
    text = readable_cache(STORED / "version1.npucache", file=tmp_path / "text")
    assert text.startswith("# Counter.forward: version 1") and "aten.relu.default(" in text
    assert capsys.readouterr().out == (tmp_path / "text").read_text() == text


def test_another_process_runs_an_export_without_the_models_code(tmp_path):
    model, xs = Block(), [torch.randn(rows, 16) for rows in (1, 7)]
    torch.save((xs, list(map(model, xs))), tmp_path / "expected.pt")
    path = torchair.dynamo_export(randn(4, 16), model=model.npu(), export_path=tmp_path / "new", dynamic=True)
    assert list((tmp_path / "new").iterdir()) == [path] and path.name == "export.npumodel"
    program = """
        model = torchair.load_exported("new/export.npumodel", device=1)
        xs, expected = torch.load("expected.pt")
        results = [model(x.to("npu:1")) for x in xs]
        torch.testing.assert_close(results, [each.to("npu:1") for each in expected])
    """
    run(program, imports="import torch, torchair", cwd=tmp_path)


def test_a_language_model_from_the_cpu_with_tied_weights(tmp_path):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 1}
    config = transformers.LlamaConfig(vocab_size=4096, tie_word_embeddings=True, use_cache=False, **sizes)
    model = transformers.LlamaForCausalLM(config).eval()
    path = torchair.dynamo_export(torch.randint(99, (1, 5)), model=model, export_path=tmp_path, dynamic=True)
    assert path.stat().st_size < 1.5 * model.lm_head.weight.nbytes
    tokens = torch.randint(99, (1, 9))
    result = torchair.load_exported(path)(input_ids=tokens.npu())
    assert_close(result.logits.cpu(), model(tokens).logits)


@pytest.mark.parametrize(
    ("args", "scale", "error", "cause"),
    [
        ([(3, 2)], 2, TypeError, r"takes the inputs \(x, total, scale\), but got \(x, scale\)"),
        ([(3, 2), (2,)], 3, ValueError, "scale must be 2, as it was at the export, not 3"),
        ([(3, 5), (2,)], 2, ValueError, r"x must be of the shape \[any, 2\], not \[3, 5\]"),
    ],
)
def test_an_export_refuses_other_inputs(args, scale, error, cause):
    with pytest.raises(error, match=f"version1.npumodel.*{cause}"):
        torchair.load_exported(STORED / "version1.npumodel")(*(randn(*shape) for shape in args), scale=scale)


Pair = collections.namedtuple("Pair", "product rest")


class Pairing(nn.Module):
    def __init__(self):
        super().__init__()
        self.factor = torch.tensor([1j, 2 + 1j]).npu().conj()

    def forward(self, x):
        return Pair(x * self.factor, x[1:].masked_fill(x[1:] > 1, -torch.inf))


def test_a_named_tuple_and_a_tensor_that_is_no_buffer(tmp_path):
    x = torch.tensor([1.0, 2.0]).npu()
    result = torchair.load_exported(torchair.dynamo_export(x, model=Pairing(), export_path=tmp_path))(x)
    assert result.product.tolist() == [-1j, 4 - 2j] and result[1].tolist() == [-torch.inf]


class Branching(nn.Module):
    def forward(self, x):
        return x + 1 if len(x) > 3 else x - 1


def test_an_export_refuses_sizes_that_would_take_another_branch(tmp_path):
    path = torchair.dynamo_export(randn(5), model=Branching(), export_path=tmp_path, dynamic=True)
    model = torchair.load_exported(path, config=config_of(CAPTURED))
    assert_close(model(x := randn(4)), x + 1)
    with pytest.raises(ValueError, match=r"needs .*x.size\(0\).*shapes are {'x': \[3\]}"):
        model(randn(3))


class Remembering(nn.Module):
    last = None

    def forward(self, x):
        self.last = x * 2
        return x + self.last


def test_what_an_export_could_not_repeat_is_refused(tmp_path):
    with pytest.raises(RuntimeError, match=r"cannot export Remembering: it assigns to self\.last"):
        torchair.dynamo_export(randn(2), model=Remembering(), export_path=tmp_path)
    assert not list(tmp_path.iterdir())


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 2]) + data[at + 1 :]


def edited(old, new):
    """With a right checksum, as the manual gives the layout."""

    def edit(data):
        magic, version, length, _, _ = struct.unpack_from("<8sIQQ32s", data)
        text = data[60 : 60 + length].replace(old.encode(), new.encode())
        assert json.loads(text) != json.loads(data[60 : 60 + length])
        rest = text + data[60 + length :]
        return (
            struct.pack("<8sIQQ32s", magic, version, len(text), 60 + len(rest), hashlib.sha256(rest).digest())
            + rest
        )

    return edit


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "is truncated"),
        (lambda data: data[:-1], "is truncated"),
        (lambda data: data + b"\n", "is damaged"),
        (lambda data: flipped(data, 100), "is damaged: its checksum"),
        (lambda data: flipped(data, len(data) - 1), "is damaged: its checksum"),
        (lambda data: flipped(data, 8), "has version 3 of the format"),
        (lambda data: (STORED / "version1.npucache").read_bytes(), "is not a model from"),
        (edited("aten.relu.default", "os.path.exists"), "'os.path.exists', which is not registered"),
        (
            edited("aten.relu.default", "aten.from_file.default"),
            "'aten.from_file.default', which is not known",
        ),
        (edited('"float32"', '"load"'), "unknown dtype 'load'"),
        (edited("[2,2],[2,1]", "[2,9],[9,1]"), "is malformed"),
    ],
)
def test_a_damaged_export_is_refused_by_name(tmp_path, damage, cause):
    (path := tmp_path / "sent.npumodel").write_bytes(damage((STORED / "version1.npumodel").read_bytes()))
    with pytest.raises(ValueError, match=f"sent.npumodel .*{cause}"):
        torchair.load_exported(path)


@torch.library.custom_op("exported::triple", mutates_args=())
def triple(x: torch.Tensor) -> torch.Tensor:
    return x * 3


triple.register_fake(torch.empty_like)


class Tripling(nn.Module):
    def forward(self, x):
        return triple(x) + 1


def test_a_custom_operator_runs_only_if_the_loader_lists_it(tmp_path):
    path = torchair.dynamo_export(x := randn(2), model=Tripling(), export_path=tmp_path)
    with pytest.raises(ValueError, match="list it in `operators`"):
        torchair.load_exported(path)
    assert_close(torchair.load_exported(path, operators=[torch.ops.exported.triple])(x), x * 3 + 1)


def test_module_names_are_recorded_on_request(tmp_path):
    config = config_of({"export.experimental.enable_record_nn_module_stack": True})
    path = torchair.dynamo_export(randn(2, 16), model=Block().npu(), export_path=tmp_path, config=config)
    assert b'"module":"down"' in path.read_bytes()


SCRIPT = """
import torch, torchair

class Decoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(4, 4)
        self.cached = torchair.inference.cache_compile(self.decode)

    def decode(self, x, cache, position):
        cache[position] = self.linear(x).sum(0)
        return cache[: position + 1].softmax(0)

@torch.no_grad()
def main():
    model, caches = Decoder().npu(), [torch.zeros(8, 4).npu() for _ in range(2)]
    for position in (2, 3, 4):
        x = torch.randn(position, 4).npu()
        torch.testing.assert_close(model.cached(x, caches[0], position), model.decode(x, caches[1], position))
        torch.testing.assert_close(*caches)
"""


def test_another_process_with_other_weights_uses_the_cache(tmp_path, monkeypatch):
    (tmp_path / "serving.py").write_text(SCRIPT)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("TORCHAIR_CACHE_HOME", str(tmp_path / "home"))
    importlib.import_module("serving").main()
    log = run(
        "torchair.logger.setLevel('INFO'); serving.main()", "import serving, torchair", cwd=tmp_path
    ).stdout
    assert (log.count("was saved"), log.count("was loaded")) == (0, 1)
    assert len(list(tmp_path.glob("home/Decoder_dynamic_*/decode/compiled_module*"))) == 1


SOURCE = """
import torch
SHIFT = 1
def helper(x):
    return x.sin() + SHIFT
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale, self.act = 2.0, torch.nn.ReLU()
    def forward(self, x):
        return self.act(helper(x) * self.scale - 2)
"""


@pytest.fixture
def start(tmp_path, caplog):
    """Runs a model's source anew, as another process would, and tells whether it was traced."""
    caplog.set_level(logging.INFO, "torchair")

    def start(source=SOURCE, x=None, **options):
        module = sys.modules.setdefault("served", types.ModuleType("served"))
        exec(source, vars(module))
        model, x = module.Model(), randn(3, 2) if x is None else x
        caplog.clear()
        assert_close(cache_compile(model.forward, cache_dir=tmp_path, **options)(x).cpu(), model(x.cpu()))
        assert ("was saved" in caplog.text) != ("was loaded" in caplog.text)
        return "was saved" in caplog.text

    return start


def test_any_change_to_what_was_traced_is_traced_again(start):
    assert start() and not start("# moved\n" + SOURCE, randn(5, 4))
    changes = [("sin", "cos"), ("SHIFT = 1", "SHIFT = 3"), ("2.0", "4.0"), ("ReLU", "Tanh"), ("- 2", "- 1")]
    changes += [("ReLU()", "ReLU(); self.act.register_forward_hook(lambda m, x, y: -y)")]
    assert all(start(SOURCE.replace(*change)) for change in changes)
    assert start(x=randn(3)) and start(tp_rank=1) and start(config=config_of(CAPTURED))
    assert not start(backend=torchair.get_npu_backend(compiler_config=config_of(CAPTURED)))
    with pytest.warns(UserWarning, match="ge_cache has no effect"):
        assert not start(ge_cache=True)


def test_a_damaged_cache_is_named_and_replaced(start, tmp_path):
    start()
    (file,) = tmp_path.rglob("compiled_module")
    file.write_bytes(flipped(file.read_bytes(), 200))
    with pytest.warns(UserWarning, match="compiled_module is damaged"):
        assert start()
    assert not start()


def test_a_cached_method_follows_its_module(tmp_path):
    model = Block().npu()
    model.cached = cache_compile(model.forward, config=config_of(CAPTURED), cache_dir=tmp_path)
    x = randn(2, 16)
    model.cached(x)
    twin = copy.deepcopy(model)
    model.weight, twin.down.bias = nn.Parameter(randn(16)), nn.Parameter(randn(16))
    assert_close([model.cached(x), twin.cached(x)], [model(x), twin(x)])
    assert len(list(tmp_path.rglob("compiled_module*"))) == 1


def test_a_method_that_cannot_be_stored_runs_uncached(tmp_path):
    model, x = Remembering(), randn(2)
    with pytest.warns(UserWarning, match=r"uncached: it assigns to self\.last"):
        assert_close(cache_compile(model.forward, cache_dir=tmp_path)(x), x * 3)
    assert_close(model.last, x * 2)
    with pytest.raises(ValueError, match="takes a bound method"):
        cache_compile(torch.neg)
