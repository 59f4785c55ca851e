"""PyTorch's test databases, on the device against the CPU. A plain run takes a fixed share of them."""

import zlib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from known_failures import KNOWN_FAILURES

HERE = Path(__file__).parent


def label(item):
    return f"{item.originalname.removeprefix('test_')}/{getattr(getattr(item, 'callspec', None), 'id', '')}"


def is_in_share(item):
    marker = item.get_closest_marker("share")
    return marker is None or zlib.crc32(label(item).encode()) % marker.args[0] == 0


def pytest_collection_modifyitems(config, items):
    ours = [item for item in items if item.path.parent == HERE]
    for item in ours:
        patterns = (pattern for pattern in KNOWN_FAILURES if fnmatchcase(label(item), pattern))
        if pattern := next(patterns, None):
            item.add_marker(pytest.mark.xfail(reason=KNOWN_FAILURES[pattern], strict=True))
    if not config.getoption("whole"):
        left_out = {item for item in ours if not is_in_share(item)}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]
