"""`cache_compile` of a method with collectives."""

import pytest
import torch
import torch.distributed as dist

pytestmark = pytest.mark.ours


class Summing(torch.nn.Module):
    def __init__(self, group):
        super().__init__()
        self.group = group

    def forward(self, x):
        part = x * (dist.get_rank() + 1)
        dist.all_reduce(part, group=self.group)
        return part + 1


@pytest.mark.ranks(2)
def test_each_rank_keeps_a_trace_for_each_group(tmp_path):
    from torchair.inference import cache_compile

    rank = dist.get_rank()
    alone = [dist.new_group([each]) for each in range(2)][rank]
    for group, total in [(None, 3), (alone, rank + 1), (dist.new_group([0, 1]), 3), (alone, rank + 1)]:
        function = cache_compile(Summing(group).forward, cache_dir=tmp_path)
        assert function(torch.full((2,), 10.0).npu()).tolist() == [10 * total + 1] * 2
    assert len(list(tmp_path.glob(f"*/world2global_rank{rank}/forward/*"))) == 3
