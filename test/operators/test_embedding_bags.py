"""What OpInfo does not reach of embedding bags and of limits on norms, through either client."""

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

INDICES, OFFSETS = [1, 2, 4, 2, 4, 3, 2, 0], [0, 3, 3, 4]


@pytest.mark.parametrize("padding", [None, 2])
@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_bags_of_which_one_is_empty_and_one_all_padding(mode, last, padding):
    weight = torch.randn(5, 3)

    def work(device):
        indices, offsets = (torch.tensor(v).to(device) for v in (INDICES, OFFSETS + [len(INDICES)] * last))
        return functional.embedding_bag(
            indices, weight.to(device), offsets, mode=mode, include_last_offset=last, padding_idx=padding
        )

    assert_close(work("npu").cpu(), work("cpu"))


@pytest.mark.ours("the wheel passes the flag to CANN, which does not take it")
def test_gradients_are_scaled_by_frequency():
    weight = torch.ones(5, 1, device="npu", requires_grad=True)
    indices, offsets = (torch.tensor(values, device="npu") for values in (INDICES, OFFSETS))
    functional.embedding_bag(indices, weight, offsets, mode="sum", scale_grad_by_freq=True).sum().backward()
    assert_close(weight.grad.cpu(), torch.ones(5, 1))


@pytest.mark.parametrize("order", [1, 2, torch.inf])
def test_norms_are_limited(order):
    weight = torch.randn(6, 4)

    def work(device):
        rows, columns = weight.to(device, copy=True), weight.to(device, copy=True)
        torch.embedding_renorm_(rows, torch.tensor(INDICES).to(device).view(2, 4), 1.2, order)
        return rows, columns.renorm(order, 0, 1.2), columns.renorm_(order, -1, 1.2)

    assert_close(work("npu"), work("cpu"), check_device=False)


@pytest.mark.ours("the wheel is reached only through the public function, which makes them dense")
def test_strided_indices_and_offsets():
    weight, indices, offsets = torch.randn(5, 3), torch.tensor(INDICES), torch.tensor(OFFSETS)
    strided = (torch.stack([one, one * 0], 1).npu()[:, 0] for one in (indices, offsets))
    pooled = torch.ops.aten._embedding_bag(weight.npu(), *strided)[0]
    assert_close(pooled.cpu(), functional.embedding_bag(indices, weight, offsets, mode="sum"))
