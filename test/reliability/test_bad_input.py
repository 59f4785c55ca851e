"""Indices out of range and absurd sizes."""

import pytest
import torch
import torch.nn.functional as F

pytestmark = [pytest.mark.sim, pytest.mark.filterwarnings("ignore")]

# Each takes a 4x4 tensor and one index.
USES = {
    "index": lambda x, i: x[i],
    "index of two dimensions": lambda x, i: x[i * 0, i],
    "index_put": lambda x, i: x.index_put_([i], x[0].clone()),
    "index_put that accumulates": lambda x, i: x.index_put_([i], x[0].clone(), accumulate=True),
    "index_select": lambda x, i: x.index_select(1, i),
    "index_add": lambda x, i: x.index_add_(0, i, x[:1].clone()),
    "index_copy": lambda x, i: x.index_copy_(0, i, x[:1].clone()),
    "index_fill": lambda x, i: x.index_fill_(0, i, 5),
    "index_reduce": lambda x, i: x.index_reduce_(0, i, x[:1].clone(), "amax"),
    "gather": lambda x, i: x.gather(0, i[None]),
    "scatter": lambda x, i: x.scatter_(0, i[None], 5.0),
    "scatter of a tensor": lambda x, i: x.scatter_(0, i[None], x.clone()),
    "scatter_add": lambda x, i: x.scatter_add_(0, i[None], x.clone()),
    "scatter_reduce": lambda x, i: x.scatter_reduce_(0, i[None], x.clone(), "prod"),
    "take": lambda x, i: x[0].take(i),
    "put": lambda x, i: x[3].put_(i, x[0, :1].clone()),
    "embedding": lambda x, i: F.embedding(i, x),
    "embedding with a norm": lambda x, i: F.embedding(i, x, max_norm=0.1),
    "embedding_bag": lambda x, i: F.embedding_bag(i[None], x),
    "one_hot": lambda x, i: F.one_hot(i, 4),
    "nll_loss": lambda x, i: F.nll_loss(x[:1], i),
    "nll_loss of images": lambda x, i: F.nll_loss(x[:1, :, None, None], i[None, None]),
    "cross_entropy": lambda x, i: F.cross_entropy(x[:1], i, reduction="none"),
    "cross_entropy with smoothing": lambda x, i: F.cross_entropy(x[:1], i, x[0], label_smoothing=0.1),
    "multi_margin_loss": lambda x, i: F.multi_margin_loss(x[:1], i),
    "multilabel_margin_loss": lambda x, i: F.multilabel_margin_loss(x[:1], i.expand(1, 4)),
    "max_unpool": lambda x, i: F.max_unpool2d(x[None, :1, :1], i[None, None], 2),
}


@pytest.mark.falls_back
@pytest.mark.parametrize("index", [4, -5, 2**31 + 1, 2**32 + 1, -(2**63)])
@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_an_index_out_of_range_raises_and_leaves_its_neighbours_alone(use, index):
    with pytest.raises((IndexError, RuntimeError)):
        use(torch.ones(4, 4), torch.tensor([index]))
    storage = torch.ones(12, 4, device="npu")
    with pytest.raises((IndexError, RuntimeError)):
        use(storage[4:8], torch.tensor([index], device="npu"))
        torch.npu.synchronize()
    assert storage[:4].eq(1).all() and storage[8:].eq(1).all()


@pytest.mark.parametrize(
    "absurd",
    [
        lambda x: torch.empty(2**60, device="npu"),
        lambda x: torch.empty(2**40, 2**40, device="npu"),
        lambda x: torch.zeros(-1, device="npu"),
        lambda x: torch.empty_strided((4,), (2**62,), device="npu"),
        lambda x: torch.arange(2**50, device="npu"),
        lambda x: torch.randperm(2**45, device="npu"),
        lambda x: torch.eye(2**25, device="npu"),
        lambda x: torch.empty(2**62, dtype=torch.uint8, pin_memory=True),
        lambda x: torch.empty(2**50, pin_memory=True),
        lambda x: x.clone().resize_(2**50),
        lambda x: x.untyped_storage().clone().resize_(2**62),
        lambda x: x.repeat(2**45),
        lambda x: x.repeat_interleave(2**45),
        lambda x: x.expand(2**45, 4) + 1,
        lambda x: x.expand(2**45, 4).cpu(),
        lambda x: x.expand(2**25, 4) @ x.expand(2**25, 4).T,
        lambda x: F.pad(x, (0, 2**50)),
        lambda x: F.interpolate(x[None, None], 2**50),
        lambda x: x.topk(2**40),
        lambda x: x.as_strided((2**40,), (1,)),
    ],
)
def test_an_absurd_size_is_refused_and_work_goes_on(absurd):
    x = torch.ones(4, device="npu")
    with pytest.raises(RuntimeError):
        absurd(x)
    assert (x + 1).tolist() == [2] * 4
