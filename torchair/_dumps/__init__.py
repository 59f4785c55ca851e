"""What `debug` and `dump_config` write."""

import itertools
import os
import time

import torch

_numbers = itertools.count()


def fresh_name() -> str:
    """For a graph's files. No other graph, rank or run has it."""
    rank = torch.distributed.get_rank() if torch.distributed.is_initialized() else 0
    return f"graph_{next(_numbers)}_rank_{rank}_pid_{os.getpid()}_{time.strftime('%Y%m%d%H%M%S')}"
