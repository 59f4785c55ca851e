"""Running a graph eagerly, and writing every tensor of it to a file."""

import itertools
import os
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import fx

from torch_npu.dynamo import _aot

_graphs = itertools.count()


class TensorDump(fx.Interpreter):
    def __init__(self, gm: fx.GraphModule, folder: str) -> None:
        super().__init__(gm)
        self._root = Path(folder).resolve()
        self._name = f"graph{next(_graphs)}_{gm.meta.get(_aot.ROLE, 'inference')}_pid{os.getpid()}"
        self._calls = itertools.count()

    def __call__(self, *args: Any) -> Any:
        group = torch.distributed
        size, rank = (group.get_world_size(), group.get_rank()) if group.is_initialized() else (1, 0)
        self._folder = self._root / f"worldsize{size}_global_rank{rank}/{self._name}/call{next(self._calls)}"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._order = itertools.count()
        return self.run(*args)

    def run_node(self, node: fx.Node) -> Any:
        result = super().run_node(node)
        if isinstance(result, torch.Tensor) and node.op != "output":
            values = result.detach().cpu()
            if values.is_floating_point() and values.dtype not in (torch.float16, torch.float64):
                values = values.float()  # NumPy has no bfloat16
            np.save(self._folder / f"{next(self._order):04}_{node.name}.npy", values.numpy(force=True))
        return result
