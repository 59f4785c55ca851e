"""examples/extension, with a few more operators, built as a user would."""

import shutil

import pytest
from snippets import shell, snippets
from support import PATH, ROOT, execute, run

MORE = """
#include <ATen/ops/empty.h>

at::Tensor clamped_sum(at::TensorList parts, const std::optional<at::Scalar>& most, at::IntArrayRef shape) {
  const at::Tensor whole = at::empty(shape, parts[0].options()), out = at::empty({}, whole.options());
  EXEC_NPU_CMD(aclnnCat, parts, 0, whole);
  EXEC_NPU_CMD(aclnnClamp, whole, 0, most, whole);
  EXEC_NPU_CMD(aclnnReduceSum, whole, std::vector<int64_t>{0}, false, out.scalar_type(), out);
  return out;
}

at::Tensor add_twice(const at::Tensor& x, const at::Tensor& y) {
%s  return out;
}

%s
void wipe(const at::Tensor& x) {
%s}

TORCH_LIBRARY(more, library) {
  library.def("clamped_sum", clamped_sum).def("add_twice", add_twice).def("wipe", wipe);
  library.def("no_such", [](const at::Tensor& x) { EXEC_NPU_CMD(aclnnMine, x, x); });
}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    checkout = tmp_path_factory.mktemp("built")
    folder = shutil.copytree(ROOT / "examples/extension", checkout / "examples/extension")
    with (folder / "gated.cpp").open("a") as source:
        source.write(MORE % tuple(snippets("extensions", "cpp")))
    variables = {"CFLAGS": "-O0 -g0", "CXXFLAGS": "-O0 -g0", "PATH": PATH}
    done = execute(shell(*snippets("extensions", "sh")), cwd=checkout, **variables)
    assert "matches the CPU" in done.stdout
    return folder


@pytest.mark.sim
def test_an_extension_computes_in_order_with_torch_and_refuses_bad_calls(built):
    program = """
        import gated, concurrent.futures, torch_npu.sim
        more = torch.ops.more

        # The queue is slow to launch, so whatever did not wait for it would come first.
        x, side = torch.ones(4, device="npu:1"), torch.npu.Stream(1)
        for _ in range(5):
            x = x + 1
        assert gated.residual(x[1:], x[:3] * 0, x[:3], 2).tolist() == [12] * 3
        assert more.add_twice(x, x).tolist() == [18] * 4
        assert more.clamped_sum([x[:1], -x], None, [5]) == 6 and more.clamped_sum([x, x], 2, [8]) == 16
        with torch.npu.stream(side), torch_npu.sim.paused(side):
            doubled = gated.residual(x, x * 0, x, 2)
            torch.npu.default_stream(1).synchronize()
        side.synchronize()
        assert doubled.tolist() == [12] * 4

        y = torch.ones(4).npu().add_(1)
        concurrent.futures.ThreadPoolExecutor().submit(more.wipe, y).result()  # a thread without a context
        assert (y + 1).tolist() == [1] * 4

        graph = torch.npu.NPUGraph()
        with torch.npu.graph(graph):
            captured = gated.residual(y + 1, y * 0, y, 2) + 1
        y.fill_(3)
        graph.replay()
        assert captured.tolist() == [8] * 4

        for message, call in {
            "one NPU, but got one on cpu": lambda: gated.residual(x, x, x.cpu()),
            "one NPU, but got one on npu:0": lambda: gated.residual(x, x, y),
            "aclnnSigmoidGetWorkspaceSize failed with code 161002: .": lambda: gated.residual(x, x.int(), x),
            "libraries have aclnnMine": lambda: more.no_such(x),
        }.items():
            with pytest.raises(RuntimeError, match=message):
                call()
    """
    run(program, cwd=built, ASCEND_SIM_CALL_US="0,2000")


def test_load_builds_against_the_declarations_of_cann(tmp_path):
    (tmp_path / "tiny.cpp").write_text(
        '#include <acl/acl.h>\nextern "C" int nz() { return ACL_FORMAT_FRACTAL_NZ; }'
    )
    program = """
        import ctypes
        load = torch_npu.utils.cpp_extension.load
        path = load("tiny", "tiny.cpp", build_directory=".", is_python_module=False)
        assert ctypes.CDLL(path).nz() == 29
    """
    run(program, cwd=tmp_path, PATH=PATH)
