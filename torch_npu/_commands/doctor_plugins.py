"""What `doctor` says of the plugins for other frameworks."""

import importlib.metadata
from collections.abc import Iterator
from typing import Any

from torch_npu._commands import _worker

Plugins = dict[str, dict[str, Any] | None]

_TITLES = {"jax": "JAX", "tensorflow": "TensorFlow", "paddle": "Paddle"}


def examine(patience: float) -> Plugins:
    """None for a plugin that this environment does not have."""
    plugins: Plugins = dict.fromkeys(_TITLES)
    for name in _TITLES:
        if found := next(iter(importlib.metadata.distributions(name=f"{name}_npu")), None):
            facts = plugins[name] = {"version": found.version}
            for message in _worker.messages("doctor_plugin_probe.py", name, patience):
                is_end = "ended" in message
                facts |= {"error": f"{message['how']}\n{message['output']}".strip()} if is_end else message
    return plugins


def problems(plugins: Plugins, has_card: bool) -> Iterator[tuple[str, str]]:
    for name, facts in plugins.items():
        cure = f"Mend any problem above. Then install plugins/{name} again, with the version that it names."
        if facts and "error" in facts:
            yield f"While trying {_TITLES[name]}: {facts['error']}", cure
        elif facts and has_card and not facts["devices"]:
            yield f"{_TITLES[name]} sees no NPU.", cure


def rows(plugins: Plugins) -> Iterator[tuple[str, str]]:
    for name, facts in plugins.items():
        if facts is None:
            yield _TITLES[name], f"{name}_npu is not installed here"
            continue
        count = facts.get("devices")
        works = f"works on {count} NPU{'s' * (count != 1)}" if count else "fails"
        idle = "has no NPU; TORCH_NPU_RUNTIME=sim gives it the software device"
        framework = facts.get("framework", "of unknown version")
        yield _TITLES[name], f"{framework}; {name}_npu {facts['version']} {idle if count == 0 else works}"
