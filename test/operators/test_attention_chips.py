"""Attention on the other chips: right results, from the operators that each has."""

from pathlib import Path

import pytest
from support import calls, run

PROGRAM = """
    import test_attention as sdpa, test_fusion_attention as fusion, test_infer_attention as inference

    sdpa.check(torch.float16, 5, 9, is_causal=True)
    for dtype in (torch.bool, torch.float16):
        sdpa.check(torch.float16, 5, 9, sdpa.random_mask((2, 1, 5, 9), dtype))
    sdpa.test_dropout_drops_the_same_weights_in_both_passes()
    fusion.test_patterns("TND", fusion.PACKED, "band", "npu")
    fusion.test_statistics_by_token("npu")
    fusion.dropped("npu", "TND")
    inference.check("npu", "BSH", inference.DECODE, cache="BSH", block_size=16)
"""
OLDER = ("Score", "ScoreV2", "VarLenScore", "VarLenScoreV4")
OLDER += ("ScoreGrad", "ScoreGradV2", "UnpaddingScoreGrad", "UnpaddingScoreGradV4")
OPERATORS = {
    "Ascend910A": set(),
    "Ascend910_9391": {"FusedInferAttentionScoreV3", *(f"FlashAttention{name}" for name in OLDER)},
    "Ascend950PR_9599": {"FlashAttentionScoreV4", "FlashAttentionScoreGradV4"},
}


@pytest.mark.sim
@pytest.mark.parametrize("soc", OPERATORS)
def test_each_chip_uses_its_own_operators(soc, tmp_path):
    paths = [str(path) for path in Path(__file__).parents[:2]]
    prelude = f"import sys; sys.path += {paths}; torch.manual_seed(0)"
    run(PROGRAM, prelude=prelude, ASCEND_SIM_SOC=soc, ASCEND_SIM_TRACE=tmp_path / "trace")
    names = {
        name.removeprefix("aclnn").removesuffix("GetWorkspaceSize") for name in calls(tmp_path / "trace")
    }
    assert {name for name in names if "Attention" in name} == OPERATORS[soc]
