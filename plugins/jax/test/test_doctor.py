"""Each plugin's tests link to this file, and run where that plugin is the only one."""

import json
import subprocess
import sys
from pathlib import Path


def test_doctor_computes_on_the_plugins_devices():
    command = [sys.executable, "-m", "torch_npu", "doctor", "--json"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, timeout=300)
    (facts,) = filter(None, json.loads(done.stdout)["plugins"].values())
    assert facts.keys() == {"version", "framework", "devices"} and facts["devices"] > 0
