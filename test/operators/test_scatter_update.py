"""The vendor's operators that write to a cache, against loops."""

import pytest
import torch
from torch.testing import assert_close

import torch_npu

pytestmark = pytest.mark.ours("the vendor's package calls kernels that the software device lacks")


@pytest.mark.parametrize("axis", [1, -2, -1])
@pytest.mark.parametrize("indices", [[3, 0], [[2, 1], [0, 3]]])
def test_scatter_update(axis, indices):
    cache = torch.randn(3, 5, 6, 7)
    updates = torch.randn_like(cache[:2].narrow(axis, 0, 2))
    wanted = cache.clone()
    for at, index in enumerate(indices):
        row, start = index if isinstance(index, list) else (at, index)
        wanted[row : row + 1].narrow(axis, start, 2).copy_(updates[at : at + 1])
    given = cache.npu(), torch.tensor(indices, dtype=torch.int32).npu(), updates.npu()
    assert_close((torch_npu.scatter_update(*given, axis).cpu(), given[0].cpu()), (wanted, cache))
    assert torch_npu.scatter_update_(*given, axis=axis) is given[0]
    assert_close(given[0].cpu(), wanted)


def test_scatter_nd_update():
    cache, updates = torch.randn(4, 5, 6), torch.randn(2, 6)
    wanted = cache.clone()
    wanted[3, 1], wanted[0, 4] = updates
    given = cache.npu(), torch.tensor([[3, 1], [0, 4]]).npu(), updates.npu()
    assert_close((torch_npu.npu_scatter_nd_update(*given).cpu(), given[0].cpu()), (wanted, cache))
    assert_close(torch_npu.npu_scatter_nd_update_(*given).cpu(), wanted)
    assert_close(given[0].cpu(), wanted)


def test_what_does_not_fit_is_refused():
    cache, indices = torch.zeros(2, 3, 4).npu(), torch.zeros(2, dtype=torch.int64).npu()
    with pytest.raises(ValueError, match="other than the first"):
        torch_npu.scatter_update_(cache, indices, cache, 0)
    with pytest.raises(ValueError, match=r"updates must have the shape \[2, 1, 4\]"):
        torch_npu.scatter_update_(cache, indices, cache[:, :1, :1], 1)
    with pytest.raises(ValueError, match="rows of coordinates"):
        torch_npu.npu_scatter_nd_update_(cache, indices, cache)
    with pytest.raises(TypeError, match="int32 or int64"):
        torch_npu.npu_scatter_nd_update_(cache, cache, cache)
