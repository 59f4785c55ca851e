"""Seeded random texts for the environment variables that native code parses, against regular expressions."""

import pytest
from support import run

PROGRAM = r"""
    GRAMMARS = {
        "ASCEND_LAUNCH_BLOCKING": ("0 1", r"0*[01]"),
        "TASK_QUEUE_ENABLE": ("0 1 2", r"0*[012]"),
        "TORCH_NPU_PLAN_CACHE_SIZE": ("0 7 4096", r"0*\d{1,6}"),
        "ASCEND_SIM_DEVICES": ("1 2 16", r"\s*0*([1-9]|[1-5]\d|6[0-4])\s*"),
        "ASCEND_SIM_MEMORY": ("64M 1G 1.5g 900MiB 80000000", None),
        "ASCEND_SIM_CALL_US": ("1,2 0.5,0", None),
        "ASCEND_SIM_FAULTS": ("aclnnCos:1:5 aclnnCos:*:507015,aclnnSin:2:1", None),
        "ASCEND_SIM_SOC": ("Ascend910B3 Ascend910_9391", None),
        "ASCEND_SIM_CHECK": ("race uninit race,uninit", None),
        "ASCEND_RT_VISIBLE_DEVICES": ("0 1 0,1", None),
    }
    rng = random.Random(0)

    def mutated(text):
        for _ in range(rng.randint(1, 2)):
            place = rng.randint(0, len(text))
            inserted = rng.choice(["", *"019-+.,:* \te", "9" * 25, "é", "nan"])
            text = text[:place] + inserted + text[place + rng.randrange(2) :]
        return text

    def outcome(name, text):
        if pid := os.fork():
            return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        signal.alarm(60)
        os.environ[name] = text
        try:
            os._exit(0 if (torch.ones(2, device="npu") + 1).tolist() == [2, 2] else 3)
        except torch.OutOfMemoryError:
            os._exit(0 if name == "ASCEND_SIM_MEMORY" else 4)
        except Exception as error:
            os._exit(1 if name in str(error) else print(error, flush=True) or 5)

    warnings.simplefilter("ignore")
    for name, (valid, grammar) in GRAMMARS.items():
        assert [outcome(name, text) for text in valid.split()] == [0] * len(valid.split()), name
        for text in (mutated(rng.choice(valid.split())) for _ in range(12)):
            allowed = (0, 1) if grammar is None else (0,) if not text or re.fullmatch(grammar, text) else (1,)
            assert (status := outcome(name, text)) in allowed, (name, text, status)
"""


@pytest.mark.sim
def test_any_text_works_or_is_refused_by_the_variables_name():
    run(PROGRAM, prelude="import random, re, signal")
