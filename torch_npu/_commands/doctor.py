"""`python -m torch_npu doctor`. It imports neither torch nor the package: doctor_probe.py does that."""

import argparse
import glob
import importlib.metadata
import json
import os
import platform
import re
import shlex
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from torch_npu._commands import _worker, doctor_plugins
from torch_npu.version import __version__

Report = dict[str, Any]
Problem = tuple[str, str]  # the cause and the cure

PACKAGE = Path(__file__).resolve().parents[1]
PREFIXES = ("ASCEND_", "TORCH_NPU_", "HCCL_", "PYTORCH_NPU_", "PYTORCH_NO_NPU_", "PYTORCH_HAL_")
NAMES = ("TORCH_TRANSFER_TO_NPU", "TASK_QUEUE_ENABLE", "STREAMS_PER_DEVICE", "PYTORCH_ALLOC_CONF")
VISIBLE = "ASCEND_RT_VISIBLE_DEVICES"
# Of warnings: the one comes again as an error, and the other is what the user asked for.
HARMLESS = re.compile("was not loaded|will fall back")
REINSTALL = "Install the CANN toolkit, 8.5 or later, with the kernels (ops) package for your chip."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--timeout", type=_worker.seconds, default=60, metavar="SECONDS", help="for each step (default: 60)"
    )


def run(arguments: argparse.Namespace) -> int:
    report = examine(arguments.timeout)
    print(json.dumps(report, indent=2) if arguments.json else describe(report))
    return 1 if report["problems"] else 0


def examine(patience: float) -> Report:
    variables = {k: v for k, v in sorted(os.environ.items()) if k.startswith(PREFIXES) or k in NAMES}
    report: Report = {"torch_npu": __version__, "package": str(PACKAGE), "python": platform.python_version()}
    report |= {"system": platform.platform(), "variables": variables, "devices": []}
    failures, step = [], "starting Python"
    for message in _worker.messages("doctor_probe.py", None, patience):
        step = message.get("step", step)
        report |= message.get("facts", {})
        if "device" in message:
            report["devices"].append(message["device"])
        elif "error" in message:
            failures.append((step, message["error"]))
        elif "ended" in message:
            failures.append((step, f"{message['how']}\n{message['output']}".strip()))
        elif _variable_in(warning := message.get("warning", ""), report) and not HARMLESS.search(warning):
            failures.append((step, warning))
    if report.get("runtime"):
        report["why"] = _why(report)
    if cann := report.get("cann_folder"):
        home = Path(cann).resolve().parent
        report["cann"] = _version_in(
            *home.glob("ascend_*_install.info"), *home.glob("*/ascend_*_install.info")
        )
    if report.get("runtime") == "CANN" and report["driver"]:
        report["driver_version"] = _version_in(
            *(up / "version.info" for up in Path(report["driver"]).parents)
        )

    problems = [*_mixed_with_the_vendor(), *_setup(report, bool(failures)), *_visible_devices(report)]
    explained: dict[str, Problem] = {}  # once, if several devices fail alike
    for step, text in failures:
        explained.setdefault(text, _explain(step, text, report))
    report["plugins"] = doctor_plugins.examine(patience)
    has_card = report.get("runtime") == "CANN" and bool(report["devices"])
    problems += [*explained.values(), *doctor_plugins.problems(report["plugins"], has_card)]
    report["problems"] = [{"cause": cause, "cure": cure} for cause, cure in problems]
    return report


def _version_in(*files: Path) -> str | None:
    for file in files:
        text = file.read_text(errors="replace") if os.access(file, os.R_OK) else ""
        if match := re.search(r"^version=(\S+)", text, re.IGNORECASE | re.MULTILINE):
            return match[1]
    return None


def _why(report: Report) -> str:
    if (asked := os.environ.get("TORCH_NPU_RUNTIME")) in ("cann", "sim"):
        return f"TORCH_NPU_RUNTIME={asked}"
    if report["runtime"] != "CANN":
        return "there is no sign of Ascend" + (", and a GPU" if report["runtime"] == "NONE" else "")
    if os.environ.get("ASCEND_HOME_PATH"):
        return "ASCEND_HOME_PATH is set"
    nodes = glob.glob("/dev/davinci*")
    return f"{min(nodes)} exists" if nodes else "the loader finds a library of CANN or its driver"


def _mixed_with_the_vendor() -> Iterator[Problem]:
    mark = "lib/libtorch_npu.so"  # only the vendor's package has it
    folders = [PACKAGE, *(Path(entry, "torch_npu").resolve() for entry in sys.path)]
    places = [str(folder) for folder in dict.fromkeys(folders) if (folder / mark).exists()]
    for found in importlib.metadata.distributions(name="torch_npu"):
        if f"torch_npu/{mark}" in (found.read_text("RECORD") or ""):
            places.append(f"version {found.version} in {found.locate_file('')}")
    if places:
        yield (
            f"The vendor's torch_npu is mixed in with this one: {'; '.join(places)}.",
            "The two cannot share an environment. Make a new one; or run `pip uninstall torch_npu` until "
            "none is left, delete what remains of the folder, and install one of them.",
        )


def _setup(report: Report, failed: bool) -> Iterator[Problem]:
    runtime, cann, home = report.get("runtime"), report.get("cann_folder"), os.environ.get("ASCEND_HOME_PATH")
    scripts = [up / "set_env.sh" for up in Path(cann).parents][:3] if cann else []
    script = next((shlex.quote(str(path)) for path in scripts if os.path.isfile(path)), None)
    cure = f"Run: source {script or 'set_env.sh, from the folder that CANN is installed in'}"
    if runtime in ("SIM", "NONE") and cann and report["asked"] == "AUTO":
        yield (
            f"CANN is installed in {cann}, but is not used, since its set_env.sh has not been sourced.",
            f"{cure}\nOr, to use the software device, set TORCH_NPU_RUNTIME=sim.",
        )
    elif runtime == "NONE":
        yield "There is no NPU, and the process is left to its GPU.", "Set TORCH_NPU_RUNTIME=sim."
    if runtime != "CANN":
        return
    if home and not os.path.isdir(os.path.join(home, "lib64")):
        yield f"ASCEND_HOME_PATH={home} has no lib64 folder.", f"Unset it, or correct it. {cure}"
    path = [os.path.realpath(entry) for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry]
    # CANN finds its own libraries through the one variable, and its kernels through the other.
    lacking = ["LD_LIBRARY_PATH lacks its folder"] * (os.path.realpath(cann or "") not in path)
    lacking += ["ASCEND_OPP_PATH is not set"] * (not os.environ.get("ASCEND_OPP_PATH"))
    if cann and lacking and (failed or not home) and (script or len(lacking) == 2):
        yield f"CANN's set_env.sh has not been sourced: {' and '.join(lacking)}.", cure
    if not report["driver"]:
        yield (
            "No driver was found: libascend_hal.so is neither on the loader's path nor in /usr/local/Ascend.",
            "Install the driver, and see that `npu-smi info` works. In a container, mount the host's "
            "/usr/local/Ascend/driver. Without a card, set TORCH_NPU_RUNTIME=sim.",
        )
    nodes = glob.glob("/dev/davinci*")
    if nodes and not any(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        yield "This user may not open /dev/davinci*.", "Join the group that owns them, and log in again."


def _visible_devices(report: Report) -> Iterator[Problem]:
    listed, count = os.environ.get(VISIBLE), report.get("count")
    cure = f"Unset {VISIBLE}, or list ids that exist, ascending and without spaces, such as 0,1."
    if report.get("complaint"):
        yield f"{report['complaint']}.", cure
    elif listed is not None and count is not None and not re.fullmatch(r"\d+(,\d+)*,?", listed):
        yield f"{VISIBLE}={listed!r} is read only as far as it is a list of ids, and shows {count}.", cure
    elif count == 0:
        yield "The runtime sees no device.", _no_device_cure()


def _no_device_cure() -> str:
    return (
        "See that `npu-smi info` lists the cards. A container needs /dev/davinci0 and so on, "
        "/dev/davinci_manager, /dev/devmm_svm and /dev/hisi_hdc. Without a card, set TORCH_NPU_RUNTIME=sim."
    )


def _variable_in(text: str, report: Report) -> str | None:
    # Errors advise these two by name, whatever their cause.
    text = text.partition(" Install CANN")[0].replace("under ASCEND_HOME_PATH", "")
    return next((name for name in report["variables"] if re.search(rf"\b{re.escape(name)}\b", text)), None)


def _explain(step: str, text: str, report: Report) -> Problem:
    cause = f"While {step}: {text.partition(' Install CANN')[0]}"
    if name := _variable_in(text, report):
        return cause, f"Correct or unset {name}."
    if " is missing from " in text or "is not on the loader's path" in text:
        return cause, f"{REINSTALL} Then source its set_env.sh. Without a card, set TORCH_NPU_RUNTIME=sim."
    if "has no function" in text or ("cannot load" in text and "undefined symbol" in text):
        return cause, f"This CANN is too old, or its libraries are of several versions. {REINSTALL}"
    if "cannot load" in text:
        return (
            cause,
            f"If the file that it names exists, put its folder on LD_LIBRARY_PATH. If not: {REINSTALL}",
        )
    if "needs torch" in text:
        return cause, "Install that version of torch."
    if step.startswith("importing"):
        return cause, "Install torch and this package again, in a new environment."
    if step.startswith("counting"):
        return cause, _no_device_cure()
    return (
        cause,
        "See `npu-smi info` and CANN's log in ~/ascend/log. If the card is well, report this output.",
    )


def describe(report: Report) -> str:
    rows = [
        ("torch_npu", f"{report['torch_npu']} in {report['package']}"),
        ("torch", report.get("torch", "could not be imported")),
        ("Python", f"{report['python']} on {report['system']}"),
    ]
    if runtime := report.get("runtime"):
        chosen = {"CANN": "CANN", "SIM": "the software device", "NONE": "none"}[runtime]
        rows.append(("Runtime", f"{chosen}, because {report['why']}"))
        found = (
            report["cann_folder"] and f"{report['cann'] or 'of unknown version'} in {report['cann_folder']}"
        )
        rows.append(("CANN", found or "not found"))
    if runtime == "CANN":
        version = f"{report.get('driver_version') or 'of unknown version'}, {report['driver']}"
        rows.append(("Driver", version if report["driver"] else "not found"))
    if "libraries" in report:
        rows.append(("Libraries", f"{', '.join(report['libraries'])} in {report['folder']}"))
    if "operators" in report:
        absent = report["absent_operators"]
        text = (
            f"{report['operators'] - len(absent)} of the {report['operators']} aclnn operators that we call"
        )
        others = f"; decomposed or on the CPU: {textwrap.shorten(', '.join(absent), 200)}"
        rows.append(("Operators", text + others * bool(absent)))
    for device in report["devices"]:
        memory = f"{device['free'] / 2**30:.1f} of {device['total'] / 2**30:.1f} GiB free"
        rows.append((f"npu:{device['index']}", f"{device['name']}, {memory}"))
    rows += doctor_plugins.rows(report["plugins"])
    rows += [("Set" * (i == 0), f"{k}={v}") for i, (k, v) in enumerate(report["variables"].items())]
    lines = [f"{label:<11}{text}" for label, text in rows]
    for problem in report["problems"]:
        lines += ["", *(f"{k.title():<11}" + v.replace("\n", "\n" + " " * 11) for k, v in problem.items())]
    count = len(report["problems"])
    verdict = f"{count} problem{'s' * (count > 1)} found." if count else "No problem found."
    return "\n".join([*lines, "", verdict])
