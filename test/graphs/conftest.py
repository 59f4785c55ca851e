import logging

import pytest
import torch


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call():
    # pytest listens to this logger, and the compiler would then write a record of its every step.
    logging.getLogger("torch.__trace").handlers.clear()


@pytest.fixture(autouse=True)
def compiles_anew():
    yield
    torch.compiler.reset()
