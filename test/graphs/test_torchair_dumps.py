"""The graphs and the data that torchair writes for debugging."""

import ast
import csv
import itertools
import re
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from air import CAPTURED, Block, compiled, dumping, randn
from torch.testing import assert_close

import torchair

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = '<b>"R&D"</b>\n\x01'


@pytest.fixture(autouse=True)
def infers():
    with torch.no_grad():
        yield


def dumps(folder, function, kind, mode):
    compiled(function, mode | dumping(folder / "made", kind))(randn(4, 16))
    optimized, original = sorted((folder / "made").iterdir())
    assert original.name.replace("original", "optimized") == optimized.name
    return original.read_text("utf-8"), optimized.read_text("utf-8")


def test_the_picture_has_a_box_for_each_operator_and_none_overlap(tmp_path):
    pictures = [ElementTree.fromstring(each) for each in dumps(tmp_path, Block().npu(), "svg", {})]
    before, after = ([text.text for text in each.iterfind(f".//{SVG}text[@class='op']")] for each in pictures)
    assert "rsqrt" in before and "rms_norm" in after and "rsqrt" not in after
    assert after.count("input") == 6 and after.count("output") == 1
    for picture in pictures:
        left, top, width, height = map(float, picture.get("viewBox").split())
        sides = ("x", "y", "width", "height")
        boxes = [[float(box.get(side)) for side in sides] for box in picture.iterfind(f"{SVG}g/{SVG}rect")]
        assert all(left <= x <= left + width - w and top <= y <= top + height - h for x, y, w, h in boxes)
        for (x, y, w, h), (other_x, other_y, _, _) in itertools.combinations(boxes, 2):
            assert abs(x - other_x) >= w or abs(y - other_y) >= h


def printing(x):
    torchair.ops.npu_print(AWKWARD, x)
    return x.sin()


def test_a_users_text_stays_text_in_the_picture(tmp_path):
    picture = ElementTree.fromstring(dumps(tmp_path, printing, "svg", CAPTURED)[1])
    assert {each.tag.removeprefix(SVG) for each in picture.iter()} == {
        *["svg", "style", "g", "title", "path", "rect", "text"]
    }
    assert any(repr(AWKWARD) in title.text for title in picture.iter(f"{SVG}title"))


@pytest.mark.parametrize("mode", [{}, CAPTURED])
def test_the_python_form_parses(tmp_path, mode):
    source = dumps(tmp_path, printing, "py", mode)[1]
    called = [node.func.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    assert any("sin" in name.lower() for name in called)


def test_pbtxt_names_each_input_before_it_is_used(tmp_path):
    known = []
    for key, name in re.findall(
        r'^  (name|input): "(\w+)"$', dumps(tmp_path, Block().npu(), "pbtxt", {})[1], re.M
    ):
        assert (name in known) == (key == "input")
        known.append(name)
    assert len(known) > len(set(known)) > 10


def updating(x, total):
    total.add_(x.sin())
    with torchair.scope.data_dump():
        y = total.cos()
    total.mul_(2)
    return y


def arrays(folder):
    return {file.stem.partition("_")[2]: torch.from_numpy(np.load(file)) for file in folder.glob("*.npy")}


@pytest.mark.parametrize("stage", ["original", "optimized"])
def test_a_compiled_graph_dumps_chosen_layers_and_steps_as_they_were(tmp_path, stage):
    options = {"enable_dump": True, "dump_path": tmp_path, "dump_step": "0|2-3", "dump_layer": "sin"}
    options |= {"data_dump_stage": stage}
    function = compiled(updating, {f"dump_config.{name}": value for name, value in options.items()})
    total, reference, expected = torch.zeros(4).npu(), torch.zeros(4), []
    for x in torch.randn(3, 4):
        expected.append({"sin.input0": x, "sin.output0": x.sin(), "cos.input0": reference + x.sin()})
        expected[-1]["cos.output0"] = updating(x, reference)
        assert_close(function(x.npu(), total).cpu(), expected[-1]["cos.output0"])
    (graph,) = tmp_path.iterdir()
    assert sorted(each.name for each in graph.iterdir()) == ["step_0", "step_2"]
    for step in (0, 2):
        found = {re.sub(r"\..*\.", ".", name): each for name, each in arrays(graph / f"step_{step}").items()}
        assert_close(found, expected[step])


def test_statistics_show_where_a_nan_arises(tmp_path):
    options = {"enable_dump": True, "dump_path": tmp_path, "dump_mode": "output", "dump_data": "stats"}
    function = compiled(
        lambda x: (x - 1).sqrt(), {f"dump_config.{name}": value for name, value in options.items()}
    )
    function(torch.tensor([0, 5, 17, torch.inf], dtype=torch.bfloat16).npu())
    (table,) = tmp_path.glob("*/step_0/*")
    rows = [
        [row[key] for key in ("min", "max", "nan", "inf")]
        for row in csv.DictReader(table.read_text().splitlines())
    ]
    assert rows == [["-1.0", "16.0", "0", "1"], ["2.0", "4.0", "1", "1"]]


def test_an_eager_dump_has_what_the_filter_keeps(tmp_path):
    options = {"type": "npy", "path": tmp_path, "filter": lambda node: node if "cos" in node.name else None}
    function = compiled(
        lambda x: x.sin().cos() + 1, {f"debug.data_dump.{key}": value for key, value in options.items()}
    )
    function(x := randn(4))
    (folder,) = tmp_path.glob("*/*/call0")
    assert_close(arrays(folder), {"cos": x.cpu().sin().cos()})


@pytest.mark.falls_back
def test_the_summary_tells_what_serves_each_operator(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function = compiled(lambda x: torch.special.airy_ai(x.sin().sin().t()), {"debug.fx_summary.type": "csv"})
    assert_close(function(x := randn(2, 3)).cpu(), torch.special.airy_ai(x.cpu().sin().sin().t()))
    (table,) = tmp_path.glob("summary_*.csv")
    assert [row[:4] for row in csv.reader(table.read_text().splitlines())][1:] == [
        ["aten.sin.default", "npu kernel", "2", "(float32[2, 3])"],
        ["aten.t.default", "view", "1", "(float32[2, 3])"],
        ["aten.special_airy_ai.default", "cpu fallback", "1", "(float32[3, 2])"],
    ]
