"""PyTorch's test databases, on the device against the CPU. A plain run takes a fixed share of them."""

from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from known_failures import KNOWN_FAILURES
from support import label
from torch.testing._internal import common_utils
from torch.testing._internal.opinfo import core

HERE = Path(__file__).parent

# For each list of samples, torch reads the source of every frame to find its own TestCase. We have none.
common_utils.extract_test_fn = core.extract_test_fn = lambda: None


def pytest_collection_modifyitems(items):
    for item in (item for item in items if item.path.parent == HERE):
        name = label(item)
        if pattern := next((pattern for pattern in KNOWN_FAILURES if fnmatchcase(name, pattern)), None):
            item.add_marker(pytest.mark.xfail(reason=KNOWN_FAILURES[pattern], strict=True))
