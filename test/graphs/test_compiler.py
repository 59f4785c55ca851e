"""The passes, the memory plan and the executor, against the CPU."""

import random
import sys
import threading

import pytest
import torch
from programs import Program, check, to
from support import ROOT, calls, execute, run
from torch.testing import assert_close


def test_the_compiler_needs_no_torch():
    program = "import sys, _graph.compiler, _graph.text; assert 'torch' not in sys.modules"
    execute([sys.executable, "-c", f"import sys; sys.path.append({str(ROOT / 'torch_npu')!r}); {program}"])


def test_dead_code_goes_and_a_write_to_an_argument_stays():
    def function(x, y):
        x.exp().sin()
        y.mul_(2)
        return x.neg()

    arguments = torch.randn(3), torch.randn(3)
    assert check(function, *arguments).launches == ["Muls", "Neg"]
    assert "Sin" in check(function, *arguments, dead_code=False).launches


def test_a_common_subexpression_is_shared_until_its_operand_changes():
    def function(x):
        first, second = x.sin() * 2, x.sin() * 3
        x.add_(1)
        return first, second, x.sin() * 4

    assert check(function, torch.randn(3)).launches.count("Sin") == 2
    assert check(function, torch.randn(3), common_subexpressions=False).launches.count("Sin") == 3


def test_like_scalars_are_not_taken_for_each_other():
    check(lambda x: (1 / (x * 0.0), 1 / (x * -0.0), (x.long() * 1) + 0, (x.long() * 1.0) + 0), torch.ones(2))


def test_equal_results_are_tensors_of_their_own():
    x = torch.zeros(3).npu()
    function = lambda x: (x + 1, x + 1, torch.ones_like(x), x.clone())  # noqa: E731
    program = Program(function, [x])
    for _ in range(2):
        for result, expected in zip(program(x), [2, 2, 2, 1], strict=True):
            assert result.add_(1).tolist() == [expected] * 3
    assert not x.any()


def test_constants_are_computed_once():
    def function(x):
        return x * torch.arange(4.0, device=x.device).cos().add_(1)

    assert check(function, torch.randn(4)).launches == ["Mul"]
    assert "Cos" in check(function, torch.randn(4), constant_folding=False).launches


def test_results_alias_as_they_do_eagerly():
    def function(x):
        y = x + 1
        return y[1:], y.t(), x[0], x

    x = torch.zeros(3, 2).npu()
    rows, transposed, row, same = Program(function, [x])(x)
    rows.fill_(5), row.fill_(7)
    assert transposed.tolist() == [[1, 5, 5]] * 2 and transposed.stride() == (1, 2)
    assert same is x and x[0].tolist() == [7, 7]


@pytest.mark.parametrize("start", [0, 1, 4, 8])
def test_arguments_that_come_to_overlap(start):
    def function(a, b):
        before = b.sin()
        a.add_(1)
        return before + b.sin()

    program = Program(function, [torch.zeros(4).npu(), torch.zeros(4).npu()])
    program(torch.zeros(4).npu(), torch.zeros(4).npu())
    theirs = torch.randn(12)
    ours = theirs.npu()
    results = program(ours[:4], ours[start : start + 4]), ours
    assert_close(to("cpu", results), (function(theirs[:4], theirs[start : start + 4]), theirs))


def test_empty_tensors_and_numbers_of_the_host():
    def function(x, empty, scale):
        return torch.cat([x, empty]) * scale, empty + 1, empty.sum(), scale * 2

    x, empty = torch.randn(2), torch.randn(0)
    program = Program(function, [x.npu(), empty.npu(), torch.tensor(1.0)])
    for scale in map(torch.tensor, (1.0, 2.0, 1.0)):
        assert_close(to("cpu", program(x.npu(), empty.npu(), scale)), function(x, empty, scale))


def test_a_shape_that_keeps_changing_is_not_compiled_each_time():
    function = lambda x: (x.sin() + x.shape[0]).sum(0)  # noqa: E731
    program = Program(function, [torch.zeros(2, 3).npu()], tracing_mode="symbolic")
    for rows in [*range(2, 12), 11, 11, 2]:
        x = torch.randn(rows, 3)
        assert_close(program(x.npu()).cpu(), function(x))
    assert len(program.graphs) == 5


def test_two_devices_and_random_numbers_split_the_program():
    def function(x):
        y = (x.sin() + torch.rand_like(x)).cos()
        return (y.to("npu:1") + 1).exp().to("npu:0") * y

    x = torch.randn(5).npu()
    program = Program(function, [x])
    for seed in range(3):
        torch.manual_seed(seed)
        actual = program(x)
        torch.manual_seed(seed)
        assert_close(actual, function(x))
    assert {"Sin", "Cos", "Exp"} <= {*program.launches}


def test_an_index_out_of_range_raises():
    run(
        f"""
        import sys; sys.path.append({str(ROOT / "test/graphs")!r})
        from programs import Program
        table, index = torch.ones(4, 2).npu(), torch.tensor([1]).npu()
        program = Program(lambda table, index: torch.embedding(table, index).sin().cos(), [table, index])
        for _ in range(4):
            program(table, index).cpu()
        index.fill_(4)
        with pytest.raises((RuntimeError, IndexError), match="aclnnEmbedding"):
            program(table, index).cpu()
        """
    )


def test_a_chain_of_temporaries_takes_the_memory_of_two():
    def function(x):
        for _ in range(10):
            x = x.sin()
        return x.sum()

    x = torch.zeros(1 << 16).npu()
    program = Program(function, [x])
    program(x)
    torch.npu.reset_peak_memory_stats()
    held = torch.npu.memory_allocated()
    program(x)
    assert torch.npu.max_memory_allocated() - held < 2.1 * x.nbytes
    assert torch.npu.memory_allocated() == held


@pytest.mark.sim
def test_a_steady_call_is_one_replay(tmp_path):
    run(
        f"""
        import sys; sys.path.append({str(ROOT / "test/graphs")!r})
        from programs import Program
        x = torch.ones(4).npu()
        program = Program(lambda x: x.sin().cos().exp(), [x])
        for _ in range(10):
            program(x)
        torch.npu.synchronize()
        """,
        ASCEND_SIM_TRACE=tmp_path / "trace",
    )
    made = calls(tmp_path / "trace")
    assert (made.count("aclnnCos"), made.count("aclmdlRIExecuteAsync")) == (2, 9)


def test_threads_and_streams_share_a_program():
    function = lambda x: ((x + 1).sin() * torch.arange(64, device=x.device)).cumsum(0)  # noqa: E731
    program = Program(function, [torch.zeros(64).npu()])
    program(torch.zeros(64).npu())
    results = {}

    def work(value):
        with torch.npu.stream(torch.npu.Stream()):
            x = torch.full([64], value, device="npu")
            results[value] = [program(x).cpu() for _ in range(20)]

    threads = [threading.Thread(target=work, args=[value]) for value in (0.0, 1.0, 2.0)]
    [thread.start() for thread in threads], [thread.join() for thread in threads]
    for value in (0.0, 1.0, 2.0):
        assert_close(results[value], [function(torch.full([64], value))] * 20)


# Each takes two 4 x 4 tensors. One that writes does so from a fresh value, which cannot overlap its target.
STEPS = [
    lambda a, b: a + b,
    lambda a, b: a * torch.sigmoid(a),
    lambda a, b: a.tanh(),
    lambda a, b: a.clone(),
    lambda a, b: a.t(),
    lambda a, b: a.t().contiguous(),
    lambda a, b: a.flip(0),
    lambda a, b: (a @ b + b[0]).tanh(),
    lambda a, b: a.softmax(-1),
    lambda a, b: torch.cat([a[2:], -b[:2]]),
    lambda a, b: a.masked_fill(b > 0.123, 0.5),
    lambda a, b: torch.full_like(a, 0.25),
    lambda a, b: a * torch.rsqrt(a.pow(2).mean(-1, keepdim=True) + 0.1) * b[1],
    lambda a, b: torch.nn.functional.silu(a) * b,
    lambda a, b: a.mul_(0.5),
    lambda a, b: a.copy_(b.clone()),
    lambda a, b: a.add_(b.sin()),
    lambda a, b: (a[1].fill_(0.75), a)[1],
    lambda a, b: (a[:2].copy_(b[2:].cos()), a)[1],
]


@pytest.mark.parametrize("seed", range(40))
def test_a_random_program_of_views_and_writes(seed):
    def function(*values):
        chance, values = random.Random(seed), list(values)
        for _ in range(14):
            operands = (chance.choice(values[chance.choice([0, -3]) :]) for _ in "ab")
            values.append(chance.choice(STEPS)(*operands))
        return chance.sample(values, 3)

    check(function, *(torch.randn(4, 4) / 2 for _ in range(3)), calls=2, tolerance=1e-3)
