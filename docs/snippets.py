"""The manual's code, for the tests that run it. The plugins' tests use this too, so it imports no torch."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(page: str) -> list[tuple[str, str]]:
    """The language and the text of each. One without a language is a picture or a message."""
    return re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page].read_text(), re.M | re.S)


def snippets(page: str, language: str) -> list[str]:
    found = [text for kind, text in blocks(page) if kind == language]
    assert found, f"{page} has no {language}"
    return found


def shell(*snippets: str) -> list[str]:
    """A command for them. What the Makefile installs and tests is not done again: make only plans it."""
    lines = [line for line in "".join(snippets).splitlines() if not line.startswith("pip ")]
    script = ['make() { command make --dry-run -C "$0" "$@" >/dev/null; }', *lines]
    return ["bash", "-e", "-c", "\n".join(script), str(ROOT)]
