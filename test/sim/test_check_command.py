"""`python -m torch_npu check`."""

import html.parser
import json
import signal
import subprocess
import sys
import textwrap

import pytest
from support import ROOT, environment

from torch_npu._commands import main

pytestmark = pytest.mark.sim
MIB = 1 << 20

TROUBLED = """\
import sys, warnings, torch
warnings.simplefilter("ignore")
print(__name__, sys.argv[1:], torch.cuda.mem_get_info()[1])
x = torch.eye(3, device="cuda")
for _ in range(300):
    x.sum().item()  # </td><script>alert(1)</script> \x1b[2J "é"
for _ in range(3):
    torch.linalg.eigvals(x)
    x.double() @ x.double()
    torch.empty(3, device="cuda").exp()
x.sum().item()
large = torch.empty(100 << 20, dtype=torch.uint8, device="cuda")
del large
torch.cuda.reset_peak_memory_stats()
with torch.cuda.stream(torch.cuda.Stream()):
    x.neg_()
x.abs()
"""


@pytest.fixture
def check(tmp_path, monkeypatch, capfd):
    """Runs the command in this process, which saves importing torch once more."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", environment())

    def check(source, *options, arguments=()):
        (tmp_path / "script.py").write_text(textwrap.dedent(source))
        try:
            status = main(["check", *options, "script.py", *arguments])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capfd.readouterr()

    return check


def places(rows, name):
    return {(row[name], row["source"][0]["line"]): row["count"] for row in rows}


def test_a_troubled_script(check, tmp_path):
    options = "--memory", "64M", "--json", "report.json", "--html", "report.html"
    status, table, _ = check(TROUBLED, *options, arguments=["--json", "a b.py", "--", "-h"])
    assert status == 1
    assert table.startswith(f"__main__ ['--json', 'a b.py', '--', '-h'] {64 * MIB}\n")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["version"], report["exit_status"], report["ready"]) == (1, 0, False)
    assert report["problems"] == ["race", "uninit", "memory", "fallback"]

    assert {line: count for (_, line), count in places(report["fallbacks"], "operator").items()} == {
        8: 3,
        9: 3,
    }
    [product] = report["unsupported_dtypes"]
    assert "mm" in product["operator"] and "float64" in product["reason"]
    waits = places(report["synchronizations"], "cause")
    assert waits["copy to the host", 6] == 300 and waits["copy to the host", 11] == 1
    findings = [
        (row["checker"], row["count"], [party["source"][0]["line"] for party in row["parties"]])
        for row in report["findings"]
    ]
    assert findings == [("uninit", 3, [10, 10]), ("race", 1, [16, 17])]
    [device] = report["memory"]["devices"]
    assert 100 * MIB < device["peak_allocated"] < 102 * MIB and device["source"][0]["line"] == 12
    assert max(allocated for _, allocated, _ in device["timeline"]) == device["peak_allocated"]
    assert device["timeline"][-1][1] < MIB

    assert "script.py:6  x.sum().item()" in table and "\x1b" not in table
    assert table.splitlines()[-1].startswith("Not ready for Ascend910B1: it has a race")

    class Page(html.parser.HTMLParser):
        text, tags = "", frozenset()

        def handle_starttag(self, tag, attributes):
            self.tags |= {tag, *dict(attributes)}

        def handle_data(self, data):
            self.text += data

    page = Page()
    page.feed((tmp_path / "report.html").read_text())
    assert "</td><script>alert(1)</script>" in page.text and '"é"' in page.text
    assert {"svg", "path"} <= page.tags and not {"script", "src", "href"} & page.tags


def test_the_cuda_example_is_ready():
    command = [sys.executable, "-m", "torch_npu", "check", "--json", ROOT / "examples/train_cuda_script.py"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=300)
    report = json.loads(done.stdout)
    assert (done.returncode, report["ready"], report["findings"]) == (0, True, [])
    assert "accuracy" in done.stderr and report["memory"]["capacity"] == 64 << 30


def test_what_came_before_a_crash_is_reported(check):
    source = """
    import os, signal, torch, torch_npu
    print(torch.cuda.is_available(), torch.npu.get_device_name(), flush=True)
    x = torch.ones(4, 4, device="npu")
    x @ x
    os.kill(os.getpid(), signal.SIGKILL)
    """.replace("torch.cuda", "getattr(torch, 'cud' + 'a')")
    status, table, _ = check(source, "--soc", "Ascend910A", "--fail-on", "sync")
    assert status == 128 + signal.SIGKILL
    assert table.startswith("False Ascend910A\n") and "(32.0 GiB)" in table
    assert "script.py:5  x @ x" in table
    assert table.endswith("the script was ended by a signal (Killed); the host waits for the device.\n")


def test_the_script_keeps_its_own_ending(check):
    status, table, errors = check("raise KeyError('lost')")
    assert status == 1 and errors.endswith("KeyError: 'lost'\n") and "torch_npu" not in errors
    assert check("raise SystemExit(7)")[0] == 7
    status, table, _ = check("pass")
    assert status == 0 and "Nothing was checked" in table
    assert check("pass", "--fail-on", "unused")[0] == 1
    status, table, _ = check("x = 1", "-m", "tokenize")
    assert status == 0 and "NUMBER" in table


def test_a_signal_reaches_the_script_and_there_is_still_a_report(check):
    status, table, _ = check("import os, time; time.sleep(0.5); os.kill(os.getppid(), 15); time.sleep(60)")
    assert status == 128 + signal.SIGTERM and "Terminated" in table


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--soc", "H100"], "--soc H100: expected a SoC such as"),
        (["--memory", "lots"], "--memory lots: expected a size"),
        (["--fail-on", "race,typo"], "'typo' is none of"),
        (["--html"], "looks like the script"),
        (["--html", "no/such/folder.html"], "cannot write"),
        (["absent.py"], "there is no file absent.py"),
    ],
)
def test_bad_options_are_refused_before_the_script_runs(check, options, complaint):
    status, output, errors = check("print('ran')", *options)
    assert (status, output) == (2, "") and complaint in errors
