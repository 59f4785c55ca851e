"""`python -m torch_npu selftest`, on a few operators: the whole takes too long for every run of the tests."""

import json
import os
import sys

import pytest
import torch
from support import execute

from torch_npu import _fallback_ops
from torch_npu._commands import selftest_recipes
from torch_npu._commands.selftest_calls import Call

SELFTEST = [sys.executable, "-m", "torch_npu", "selftest"]

# Python runs this as it starts. The worker is killed in one operator and stopped in another, until spared.
MISCHIEF = """
import os, signal, sys

SIGNALS = {"cos": signal.SIGKILL, "sin": signal.SIGSTOP}
spared = "TORCH_NPU_FALLBACK_OPS" in os.environ

def watch(event, arguments):
    if event == "import" and arguments[0].endswith("selftest_runtime") and not spared:
        from torch_npu._commands.selftest_calls import Call
        run = Call.on

        def on(call, device):
            if sent := SIGNALS.get(call.function.__name__.split(".")[0]):
                os.kill(os.getpid(), sent)
            return run(call, device)

        Call.on = on

sys.addaudithook(watch)
"""


@pytest.mark.sim
def test_a_fault_a_crash_and_a_hang_are_survived_and_each_gets_its_workaround(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(MISCHIEF)
    done = execute(
        [*SELFTEST, "--only", "runtime::copies", "abs", "cos", "aten::erf", "exp", "sin", "--timeout", 6],
        status=1,
        cwd=tmp_path,
        PYTHONPATH=os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])),
        ASCEND_SIM_FAULTS="aclnnErf:*:507015",
    )
    report = json.loads((tmp_path / "torch_npu-selftest.json").read_text())
    results = {name.partition("::")[2]: result for name, result in report["results"].items()}
    statuses = {name: result["status"] for name, result in results.items()}
    assert statuses == dict.fromkeys(["copies", "abs", "exp"], "passed") | {
        "cos": "crashed",
        "erf": "failed",
        "sin": "hung",
    }
    assert "Killed" in results["cos"]["problem"] and "507015" in results["erf"]["problem"]
    assert "aclnnExp" in results["exp"]["kernels"]
    assert report["workaround"] == {"TORCH_NPU_FALLBACK_OPS": "aten::cos,aten::erf,aten::sin"}
    assert (report["version"], report["install"]["torch"]) == (1, torch.__version__)
    assert "export TORCH_NPU_FALLBACK_OPS=aten::cos,aten::erf,aten::sin" in done.stdout
    assert "3/6 aten::erf" in done.stderr


@pytest.mark.filterwarnings("ignore")
def test_every_native_operator_has_a_call_that_the_cpu_takes():
    def is_taken(call):
        try:
            return call.on("cpu") is not None
        except (RuntimeError, TypeError, IndexError):
            return False

    native = _fallback_ops.native_operators()
    assert len(native) > 350
    calls = selftest_recipes.calls(native)
    assert [name for name in native if not any(map(is_taken, calls[name]))] == []


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda t: t * 1.01, "differs in"),
        (lambda t: t * torch.nan, "such as nan"),
        (lambda t: t.half(), "is torch.float16"),
        (lambda t: t[1:], r"\[8\], not"),
    ],
)
def test_a_wrong_result_is_seen_even_if_only_a_replay_gives_it(spoil, complaint):
    turns = iter([torch.clone, torch.clone, spoil])
    with pytest.raises(AssertionError, match=f"when replayed.*{complaint}"):
        Call(lambda t: next(turns)(t), (torch.randn(9),), reference=torch.clone).compare()
