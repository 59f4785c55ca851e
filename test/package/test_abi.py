"""third_party/acl against tables taken from CANN's own headers and pages."""

import json
import re
import runpy

import pytest
from support import ROOT, execute

import torch_npu.sim

TABLES = ROOT.parent / "shared" / "cann-abi"
HEADERS = sorted((ROOT / "third_party" / "acl").glob("*.h"))
pytestmark = pytest.mark.skipif(not TABLES.is_dir(), reason=f"the ABI check needs the tables in {TABLES}")


@pytest.fixture(scope="module")
def cann():
    """Each kind of row, by name. Operators are as in CANN 8.1, from which later ones differ only in const."""
    rows = {}
    for name in ("runtime", "hal", "hccl", "aclnn"):
        for kind, listed in json.loads((TABLES / f"{name}.json").read_text()).items():
            for row in listed:
                rows.setdefault(kind, {})[row["name"]] = (
                    row if kind == "operators" else row | row.get("newer", {})
                )
    # The tables have only the names of a few operators; amendments.py says where their prototypes are from.
    unchecked = {name for name, row in rows["operators"].items() if "params" not in row}
    amendments = runpy.run_path(str(ROOT / "third_party/acl/amendments.py"))
    assert {"aclnn" + name for name, _ in amendments["SUCCESSORS"]} <= unchecked
    amendments["amend"](list(rows["operators"].values()))
    second_phase = ("void*", "uint64_t", "aclOpExecutor*", "aclrtStream")
    for name, row in rows["operators"].items():
        rows["functions"][name + "GetWorkspaceSize"] = {"returns": "aclnnStatus", **row}
        rows["functions"][name] = {"returns": "aclnnStatus", "params": [{"type": t} for t in second_phase]}
    return rows


@pytest.fixture(scope="module")
def text():
    return re.sub(r"/\*.*?\*/", "", "\n".join(path.read_text() for path in HEADERS), flags=re.S)


def test_the_compiler_agrees_with_the_tables(cann, text, tmp_path):
    claims = []
    functions = re.findall(r"^ACL_EXPORT [^(;]*?(\w+)\s*[(;]", text, re.M)
    assert len(functions) == text.count("ACL_EXPORT") - 1  # all but its definition
    for name in functions:
        row = cann["functions"][name]
        parameters = ", ".join(parameter["type"] for parameter in row["params"])
        claims.append(f"std::is_same_v<decltype({name}), {row['returns']}({parameters})>")
    for name, body in re.findall(r"typedef enum (\w+) \{(.*?)\}", text, re.S):
        row = cann["enums"][name]
        claims.append(f"sizeof({name}) == {row['size']}")
        claims += [f"{member} == {row['values'][member]}" for member in re.findall(r"(\w+) =", body)]
    for name in re.findall(r"typedef (?:struct|union) (\w+) \{", text):
        row = cann["structs"][name]
        claims.append(f"sizeof({name}) == {row['size']} && alignof({name}) == {row['align']}")
        for field in row["fields"]:
            claims.append(f"offsetof({name}, {field['name']}) == {field['offset']}")
            claims.append(f"std::is_same_v<decltype({name}::{field['name']}), {field['type']}>")
    for name in re.findall(r"^typedef [^{(;]*?(\w+);", text, re.M):
        claims.append(f"std::is_same_v<{name}, {cann['typedefs'][name]['type']}>")
    for name in set(re.findall(r"#define (\w+)", text)) - {"ACL_EXPORT"}:
        claims.append(f"{name} == {cann['constants'][name]['value']}")

    source = tmp_path / "claims.cpp"
    includes = ["<type_traits>", *(f'"{path}"' for path in HEADERS)]
    lines = [f"#include {name}" for name in includes] + [f"static_assert({claim});" for claim in claims]
    source.write_text("\n".join(lines))
    execute(["c++", "-std=c++20", "-fsyntax-only", source])


def test_parameters_have_their_documented_names(cann, text):
    prototypes = re.findall(r"^ACL_EXPORT [^(;]*?(\w+)\((.*?)\);", text, re.M | re.S)
    assert prototypes
    for name, parameters in prototypes:
        ours = re.findall(r"(\w+)(?:\[\w*\])?\s*(?:,|$)", parameters) if parameters != "void" else []
        assert ours == [
            parameter["name"] for parameter in cann["functions"][name]["params"] if parameter["name"]
        ], name


def test_error_codes_have_their_names(cann):
    pairs = re.findall(r'\{(\d+), "(\w+)"\}', (ROOT / "third_party/acl/error_names.inc").read_text())
    assert pairs
    assert all(cann["constants"][name]["value"] == int(value) for value, name in pairs)


def test_the_software_device_exports_no_name_that_cann_lacks(cann):
    exported = set()
    for library in torch_npu.sim.library_folder().glob("*.so"):
        symbols = execute(["nm", "-D", "--defined-only", library]).stdout
        exported |= set(re.findall(r" ((?:acl|Hccl|drv|hal)\w+)$", symbols, re.M))
    assert {"aclInit", "aclnnAdd", "drvGetDevNum"} <= exported
    # The tables leave out some of CANN's headers; the vendor's wheel links to those names, so CANN has them.
    wheel = json.loads((TABLES.parent / "vendor-symbols.json").read_text())["libraries"].values()
    known = set(cann["functions"]).union(*(library["linked"] + library["called"] for library in wheel))
    # CANN's sources export these without a header.
    known |= {name for each in wheel for name in each["looked_up"] if name.endswith("GetMaxWorkspaceSize")}
    assert exported - known == set()


def test_the_backend_is_not_linked_to_any_runtime():
    needed = execute(["readelf", "-d", torch_npu._C.__file__]).stdout
    assert "libc10.so" in needed
    assert not re.search("ascend|opapi|nnopbase", needed)
