import zlib

import jax
import pytest


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run every case, not a fixed share")


def pytest_collection_modifyitems(config, items):
    def is_in_share(item):
        marker = item.get_closest_marker("share")
        return marker is None or zlib.crc32(item.name.encode()) % marker.args[0] == 0

    if not config.getoption("whole"):
        config.hook.pytest_deselected(items=[item for item in items if not is_in_share(item)])
        items[:] = filter(is_in_share, items)


def pytest_runtest_setup(item):
    if item.get_closest_marker("sim"):
        jax.devices("npu")
        with open("/proc/self/maps") as maps:
            if "libascend_sim.so" not in maps.read():
                pytest.skip("needs the software device")


@pytest.fixture
def quick_reference():
    """For a test whose time would go into XLA's optimization of its CPU program."""
    jax.config.update("jax_disable_most_optimizations", True)
    yield
    jax.config.update("jax_disable_most_optimizations", False)
