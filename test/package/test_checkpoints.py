"""Checkpoints of this package, and of the vendor's wheel if VENDOR_PYTHON names a Python that has it."""

import os
import pickle
import sys

import pytest
import torch
import write_checkpoints
from snippets import shell, snippets
from support import PATH, execute, run
from torch._subclasses import FakeTensorMode
from torch.testing import assert_close

import torch_npu.sim

FORMS = ["standard.pt", "private.pt"]


@pytest.fixture(scope="module", params=["ours", "wheel"])
def folder(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "ours":
        execute([sys.executable, write_checkpoints.__file__], cwd=folder)
    elif python := os.environ.get("VENDOR_PYTHON"):
        libraries = torch_npu.sim.library_folder()
        execute([python, write_checkpoints.__file__], cwd=folder, LD_LIBRARY_PATH=libraries, PYTHONPATH=None)
        assert b"npu_format_/" in (folder / "standard.pt").read_bytes()  # the vendor's hints
    else:
        pytest.skip("make test-vendor runs this")
    return folder


@pytest.mark.parametrize(
    ("map_location", "standard", "private"),
    [
        (None, "npu:1", "npu:0"),
        ("cpu", "cpu", "cpu"),
        ("npu", "npu:0", "npu:0"),
        (torch.device("npu:1"), "npu:1", "npu:1"),
        (torch.device("cpu"), "cpu", "cpu"),
        ({"npu:1": "npu:0", "npu:0": "npu:1"}, "npu:0", "npu:1"),
        ({"npu:0": "cpu"}, "npu:1", "cpu"),
        ({"cpu": "cpu"}, "npu:1", "cpu"),
        (lambda storage, tag: storage, "cpu", "cpu"),
        (lambda storage, tag: storage.npu(1), "npu:1", "npu:1"),
        (lambda storage, tag: None, "npu:1", "npu:0"),
    ],
)
@pytest.mark.parametrize("options", [{"weights_only": True}, {"weights_only": False}, {"mmap": True}])
def test_both_forms_load_where_asked(folder, map_location, standard, private, options):
    want = write_checkpoints.tensors("cpu")
    for form, lands in zip(FORMS, (standard, private), strict=True):
        got = torch.load(folder / form, map_location, **options)
        assert_close(got, want, check_device=False, check_stride=True)
        for name, tensor in got.items():
            assert tensor.device == torch.device(lands) and tensor.is_leaf
            assert (type(tensor), tensor.requires_grad) == (type(want[name]), want[name].requires_grad)
        got["whole"].add_(1)
        assert got["view"].tolist() == [[2, 5], [3, 6]]


@pytest.mark.parametrize("form", FORMS)
def test_both_forms_load_without_their_data(folder, form):
    assert all(tensor.is_meta for tensor in torch.load(folder / form, "meta").values())
    with FakeTensorMode():
        assert torch.load(folder / form)["view"].device.type == "npu"


def test_the_private_form_follows_the_current_device_and_plain_pickles_load(folder):
    with torch.npu.device(1):
        assert torch.load(folder / "private.pt")["whole"].device == torch.device("npu:1")
    standard, private = pickle.loads((folder / "plain.pickle").read_bytes())
    assert standard.is_npu and private.is_npu and standard.tolist() == private[:3].tolist() == [0, 1, 2]


def test_training_goes_on_from_a_checkpoint(folder):
    *states, random_states = torch.load(folder / "training.pt", weights_only=True)
    model, optimizer, scaler = parts = write_checkpoints.training()
    for part, state in zip(parts, states, strict=True):
        part.load_state_dict(state)
    write_checkpoints.step(model, optimizer)
    assert_close(
        model.state_dict(), torch.load(folder / "one_step_later.pt", weights_only=False).state_dict()
    )
    assert (scaler.get_scale(), scaler.get_growth_factor()) == (8, 1)
    torch.npu.set_rng_state_all(random_states)
    seed, offset = torch.npu.get_rng_state().view(torch.int64).tolist()
    assert seed == 5 and offset > 0


def test_importing_torch_alone_is_enough(folder):
    run(
        f"assert all(torch.load(form)['view'].is_npu for form in {FORMS})", imports="import torch", cwd=folder
    )


def test_plain_pytorch_reads_the_standard_form(folder):
    program = """
        sys.modules["torch_npu"] = None
        assert torch.load("standard.pt", map_location="cpu")["view"].tolist() == [[1, 4], [2, 5]]
        assert torch.load("training.pt", map_location="cpu")[1]["state"][0]["step"] == 2
        assert not hasattr(torch, "npu")
    """
    run(program, imports="import sys, torch", cwd=folder, TORCH_DEVICE_BACKEND_AUTOLOAD=0)


@pytest.mark.skipif("VENDOR_PYTHON" not in os.environ, reason="make test-vendor runs this")
def test_the_wheel_runs_as_its_page_says(tmp_path):
    script = "".join(snippets("vendor-client", "sh")).replace("/path/to/your/code", ".")
    (tmp_path / "vendor").symlink_to(os.path.dirname(os.path.dirname(os.environ["VENDOR_PYTHON"])))
    command = shell(script.replace("/path/to/vendor/venv", "vendor"))
    assert "[2., 2., 2.], device='npu:0'" in execute(command, cwd=tmp_path, PATH=PATH, PYTHONPATH=None).stdout
