"""Every ModuleInfo entry: results, buffers, and the gradients of inputs and parameters."""

import inspect

import pytest
import torch
from comparison import compare, each_tensor, moved, scattered, short, spread, staying_on_host
from torch.nn.utils.rnn import PackedSequence
from torch.testing._internal.common_modules import ModuleErrorEnum, module_db

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore")]

# Of an entry's samples, of which some have hundreds.
FEW = 8
MODES = [
    (info, training)
    for info in module_db
    for training in ([True, False] if info.train_and_eval_differ else [False])
]


def entries(condition=lambda info: True):
    return pytest.mark.parametrize("info", [pytest.param(i, id=i.name) for i in module_db if condition(i)])


each_mode = pytest.mark.parametrize(
    ("info", "training"), [pytest.param(i, t, id=i.name + "-training" * t) for i, t in MODES]
)


def samples_of(info, dtype=torch.float32, training=False, most=FEW):
    samples = info.module_inputs_func(info, device="cpu", dtype=dtype, requires_grad=True, training=training)
    return spread((sample for sample in samples if sample.forward_input), most)


def as_function(info, sample, dtype, training, **options):
    """The module as a function of its parameters, buffers and inputs; and those."""
    made_with, called_with = sample.constructor_input, sample.forward_input
    module = info.module_cls(*made_with.args, **made_with.kwargs | options).to(dtype).train(training)
    if info.is_lazy:
        module(*called_with.args, **called_with.kwargs)
    if isinstance(called_with.args[0] if called_with.args else None, PackedSequence):
        staying_on_host(called_with.args[0].batch_sizes)

    def call(parameters, buffers, args, kwargs):
        if options.get("inplace"):
            args = each_tensor(torch.clone, args)
        results = torch.func.functional_call(module, (parameters, buffers), args, kwargs)
        return results, buffers, args if options.get("inplace") else ()

    buffers = {name: buffer.detach() for name, buffer in module.named_buffers()}
    return call, (dict(module.named_parameters()), buffers, called_with.args, called_with.kwargs)


def check(info, dtype=torch.float32, training=False, most=FEW, arrange=None, repeats=1, **options):
    compared = 0
    for sample in samples_of(info, dtype, training, most):
        call, arguments = as_function(info, sample, dtype, training, **options)
        arguments = each_tensor(arrange, arguments) if arrange else arguments
        compared += compare(call, arguments, {}, dtype, repeats, by_norm=True)
    if not compared:
        assert dtype != torch.float32
        pytest.skip("the CPU does not have it in this dtype")


@pytest.mark.share(2)
@each_mode
def test_module_values(info, training):
    check(info, training=training, most=8 * FEW)


@pytest.mark.share(8)
@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float64], ids=short)
@each_mode
def test_module_dtypes(info, training, dtype):
    check(info, dtype, training)


@pytest.mark.share(4)
@each_mode
def test_module_on_the_device(info, training):
    before = torch.npu.fallback_counts()
    check(info, training=training, most=4 * FEW)
    assert torch.npu.fallback_counts() == before


@pytest.mark.share(4)
@each_mode
def test_module_scattered_and_replayed(info, training):
    check(info, training=training, arrange=scattered, repeats=3)


@pytest.mark.share(4)
@entries()
def test_module_without_gradients(info):
    with torch.no_grad():
        check(info)


@entries(lambda info: "inplace" in inspect.signature(info.module_cls).parameters)
def test_module_in_place(info):
    check(info, inplace=True)


@entries(lambda info: info.module_error_inputs_func)
def test_module_errors(info):
    errors = info.module_error_inputs_func(
        info, device="cpu", dtype=torch.float32, requires_grad=False, training=False
    )
    assert errors
    for error in errors:
        made_with, called_with = (
            error.module_error_input.constructor_input,
            error.module_error_input.forward_input,
        )
        if error.error_on == ModuleErrorEnum.CONSTRUCTION_ERROR:
            with pytest.raises(error.error_type, match=error.error_regex):
                info.module_cls(*moved(made_with.args, "npu"), **moved(made_with.kwargs, "npu"))
            continue
        module = info.module_cls(*made_with.args, **made_with.kwargs).npu()
        try:
            module(*moved(called_with.args, "npu"), **moved(called_with.kwargs, "npu"))
        except error.error_type:
            continue
        # An index out of range is found by a kernel, and reported when the host next waits.
        with pytest.raises(RuntimeError, match="out of range"):
            torch.npu.synchronize()
