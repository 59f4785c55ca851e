"""The manual's snippets, links and index. A page's snippets run here unless another test asks for them."""

import re
import shutil
import sys
import textwrap
from pathlib import Path

import pytest
from snippets import PAGES, blocks, shell, snippets
from support import PATH, ROOT, execute, run

TESTS = "".join(map(Path.read_text, [*ROOT.glob("test/*/*.py"), *ROOT.glob("plugins/*/test/*.py")]))
MODEL = """
    model = torch.nn.Linear(16, 4).npu()
    batch, x, y, example = torch.randn(4, 8, 16, device="npu").unbind()
    batches = list(torch.randn(4, 8, 16, device="npu"))
    train = train_one_step = lambda batch=batch: model(batch).sum().backward()
    same = torch.testing.assert_close
"""
# For each Python snippet of a page: what it takes for granted, and what must hold afterwards.
SETTINGS = {
    "README": [("", "assert x.tolist() == [2] * 4")],
    "attention": [("", "same(out[3], v[3])  # the second sequence's first token sees only itself")],
    "cuda-scripts": [("", "assert torch.ones(1).cuda().is_npu")],
    "fused-operators": [
        (
            """
            x, gamma, weight, probs = (torch.rand(size).npu() for size in [(3, 8), (8,), (2, 8, 16), (3, 1)])
            experts, totals = torch.tensor([[1], [0], [1]]).int().npu(), torch.tensor([1, 3]).npu()
            """,
            """
            normed = torch.rms_norm(x, [8], gamma, 1e-6)
            gate, up = torch.einsum("ti,tio->to", normed, weight[experts[:, 0]]).chunk(2, -1)
            same(out, torch.nn.functional.silu(gate) * up * probs)
            """,
        )
    ],
    "graph-mode": [
        ("", "same(output, model(batches[-1]))"),
        (
            """
            linear, graph, lengths, steps = model, torch.npu.NPUGraph(), [2], [[3], [5]]
            tokens, cache = (torch.randn(1, size, 16, device="npu").half() for size in (1, 8))
            model = lambda tokens, lengths: torch_npu.npu_fused_infer_attention_score(
                tokens, cache, cache, actual_seq_lengths_kv=lengths
            )[0]
            """,
            "same(output, model(tokens, [5]))",
        ),
        ("model = linear", "same((first, second), (model(x), model(y)))"),
    ],
    "memory": [("import pickle", "assert pickle.load(open('snapshot.pickle', 'rb'))['device_traces'][0]")],
    "profiling": [
        ("", "assert 'aclnnAddmm' in open('trace.json').read()"),
        ("", ""),
        ("", "assert os.listdir('result')"),
    ],
    "software-device": [("", "torch.npu.synchronize(); assert x.sum() == 4")],
    "torchair": [
        ("linear = model", "same(model(x), linear(x)); model = linear"),
        (
            """
            mine = torch.library.Library("mine", "DEF")
            mine.define("scaled_sum(Tensor x, Tensor y, float alpha) -> Tensor")
            mine.impl("scaled_sum", lambda x, y, alpha: torch.empty_like(x), "Meta")
            """,
            """
            scaled_sum = torch.compile(lambda x, y: torch.ops.mine.scaled_sum(x, y, 2.0), backend="npu")
            same(scaled_sum(x, y), x + 2 * y)
            """,
        ),
        (
            """
            class Decoder(torch.nn.Linear):
                def _decode(self, x):
                    return self(x).relu()

            self = Decoder(16, 4).npu()
            """,
            "same(self.decode(x), self._decode(x)); assert os.listdir('.torchair_cache')",
        ),
        ("", "same(net(batch[:5]), model(batch[:5]))"),
    ],
}


def pages_with(*languages):
    pairs = {(page, kind) for page in PAGES for kind, _ in blocks(page) if kind in languages}
    return sorted(pair for pair in pairs if 'snippets("{}", "{}")'.format(*pair) not in TESTS)


@pytest.fixture
def checkout(tmp_path):
    """Runs shell snippets as in the repository's folder, with its venv activated."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "train.py").write_text("import torch; print(torch.ones(1).npu().erf())")
    return lambda *parts, **options: execute(shell(*parts), cwd=tmp_path, PATH=PATH, **options)


@pytest.mark.sim
@pytest.mark.parametrize(("page", "language"), pages_with("python"))
def test_python_snippets(page, language, tmp_path):
    parts = [MODEL]
    for snippet, (before, after) in zip(snippets(page, language), SETTINGS[page], strict=True):
        parts += [before, snippet, after]
    (tmp_path / "page.py").write_text("\n".join(map(textwrap.dedent, parts)))
    run("__import__('runpy').run_path('page.py', globals(), '__main__')", cwd=tmp_path)


@pytest.mark.sim
@pytest.mark.parametrize(("page", "language"), pages_with("sh"))
def test_shell_snippets(page, language, checkout):
    checkout(*snippets(page, language))


@pytest.mark.sim
def test_the_report_that_two_pages_show(checkout):
    (shown,) = {*snippets("README", "console"), *snippets("checking", "console")}
    command, report = shown.removeprefix("$ ").split("\n", 1)
    losses = re.compile(r"^loss \S+", re.M)  # which the script's race decides
    assert losses.sub("loss", checkout(command, status=1).stdout) == losses.sub("loss", report)


@pytest.mark.sim
def test_the_snippets_for_many_devices(checkout, tmp_path):
    whole, options = snippets("distributed", "python")
    end = "dist.destroy_process_group()"
    (tmp_path / "job.py").write_text(f"{whole.replace(end, options)}assert name and x.sum() == 8\n{end}")
    checkout("torchrun --standalone --nproc-per-node 2 job.py")


@pytest.mark.sim
def test_the_recipe_for_a_library(checkout, tmp_path):
    fixture, test = snippets("library-ci", "python")
    (tmp_path / "conftest.py").write_text(fixture)
    (tmp_path / "test_layer.py").write_text(f"import torch\n{test}")
    assert "1 passed" in checkout(*snippets("library-ci", "sh"), TORCH_NPU_RUNTIME=None).stdout


@pytest.mark.parametrize(
    ("page", "snippet"),
    [(page, text) for page, language in pages_with("cpp") for text in snippets(page, language)]
    + [("kernels", text) for text in snippets("kernels", "python")],
    ids=lambda value: value.split()[0],
)
def test_the_other_snippets_quote_the_source(page, snippet):
    globs = [f"csrc/**/*.{suffix}" for suffix in ("cpp", "h", "def")]
    globs += ["plugins/*/csrc/**/*.cpp", "torch_npu/_decompositions/*.py"]
    source = "".join("".join(path.read_text().split()) for glob in globs for path in ROOT.glob(glob))
    lines = ["".join(line.partition("//")[0].split()).removesuffix(";") for line in snippet.splitlines()]
    assert not [line for line in lines if line not in source]


def test_no_language_is_left_out():
    languages = {language for page in PAGES for language, _ in blocks(page)}
    assert not pages_with(*languages - {"", "python", "sh", "cpp"})


def test_the_index_has_every_page_and_every_link_leads_somewhere():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    assert set(re.findall(r"^\| \[.*?\]\(docs/([\w-]+)\.md\)", PAGES["README"].read_text(), re.M)) == {
        *PAGES
    } - {"README"}
    for page in PAGES.values():
        prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
        for name, anchor in re.findall(r"\]\((?!https?:)([^#)]*)#?([^)]*)\)", prose):
            target = page.parent / name if name else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, name, anchor)


def test_the_list_of_operators_is_what_the_registrations_give():
    run(f"""
        import runpy

        generator = runpy.run_path({str(ROOT / "docs/generate_operators.py")!r})
        assert generator["page"]() == generator["PAGE"].read_text(), "run docs/generate_operators.py"
    """)
