"""Our declarations of PJRT against XLA's header, which `make test-jax` takes from TensorFlow's wheel."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jax_npu import _bridge

CSRC = Path(__file__).parents[1] / "csrc"
HEADER = Path(sys.prefix, "include/pjrt_c_api.h")
# Ours for two fields in a row, with the name and the type of the second.
PAIRS = {
    "List": (r"num_\w+|\w+_size", "size_t"),
    "Text": (r"\w+_size", "size_t"),
    "Figure": (r"\w+_is_set", "bool"),
    "Keeper": (r"\w+_deleter", "void*"),
}
ENUMS = {"Code": "Error_Code_", "Type": "Buffer_Type_", "ValueType": "NamedValue_k"}
ENUMS |= {"LayoutType": "Buffer_MemoryLayout_Type_"}


def code_of(path):
    return re.sub(r"//.*|/\*.*?\*/", "", path.read_text())


def fields(body):
    """The first word and the name of each."""
    for field in re.sub(r"union \{|\}", "", body).split(";"):
        if name := re.search(r"\(\*(\w+)\)|(\w+)(?:\[\w+\])?\s*$", field):
            yield re.search(r"\w+", field)[0], name[1] or name[2]


def struct_claims(ours, theirs, body, header):
    names = [name for _, name in fields(re.search(rf"struct {theirs} \{{(.*?)\n\}}", header, re.S)[1])]
    yield f"sizeof({ours}) <= sizeof({theirs})"
    for kind, name in fields(body):
        if name == "unread":
            continue
        yield f"offsetof({ours}, {name}) == offsetof({theirs}, {name})"
        if kind in PAIRS:
            second, (pattern, spelling) = names[names.index(name) + 1], PAIRS[kind]
            assert re.fullmatch(pattern, second), f"{theirs}.{name} is followed by {second}"
            yield f"offsetof({theirs}, {second}) == offsetof({theirs}, {name}) + 8"
            yield f"sizeof({theirs}::{second}) == sizeof({spelling})"
        else:
            yield f"sizeof({ours}::{name}) == sizeof({theirs}::{name})"


def claims(header):
    table, declarations = code_of(CSRC / "api.def"), code_of(CSRC / "api.h")
    calls = re.findall(r"CALL\((\d+), (\w+),(.*?)\)\n(?=\s*CALL|\s*\Z)", table, re.S)
    assert len(calls) == table.count("CALL(")
    yield "pjrt::kMinorVersion == PJRT_API_MINOR && sizeof(pjrt::Api) == sizeof(PJRT_Api)"
    for index, name, body in calls:
        yield f"offsetof(PJRT_Api, PJRT_{name}) == offsetof(pjrt::Api, functions[{index}])"
        yield from struct_claims(f"pjrt::{name}", f"PJRT_{name}_Args", body, header)
    structs = re.findall(r"^PJRT_STRUCT\((?!Api,)(\w+),(.*?)\)\n", declarations, re.S | re.M)
    for name, body in structs + re.findall(r"struct (\w+_\w+|Logical\w+) \{(.*?)\};", declarations, re.S):
        yield from struct_claims(f"pjrt::{name}", f"PJRT_{name}", body, header)
    for enum, prefix in ENUMS.items():
        known = {name.replace("_", "").lower(): name for name in re.findall(rf"PJRT_{prefix}(\w+)", header)}
        for name in re.findall(
            r"k(\w+) =", re.search(rf"enum {enum} : int \{{(.*?)\}}", declarations, re.S)[1]
        ):
            yield f"int(pjrt::k{name}) == PJRT_{prefix}{known[name.lower()]}"
    kinds = {"bool": "PRED", "int": "S", "uint": "U", "float": "F", "bfloat": "BF", "complex": "C"}
    for dtype, number in _bridge._TYPES.items():
        yield f"PJRT_Buffer_Type_{re.sub('[a-z]+', lambda word: kinds[word[0]], dtype)} == {number}"
    for name in ("CANCELLED", "INVALID_ARGUMENT", "UNIMPLEMENTED", "INTERNAL"):
        yield f"PJRT_Error_Code_{name} == {getattr(_bridge, '_' + name)}"


@pytest.mark.skipif(not HEADER.exists(), reason=f"there is no {HEADER}")
def test_each_offset_size_and_number_is_xlas():
    lines = [f'#include "{path}"' for path in (HEADER, CSRC / "api.h")]
    lines += [f'static_assert({claim}, "{claim}");' for claim in claims(code_of(HEADER))]
    command = [*os.environ.get("CXX", "c++").split(), "-std=c++20", "-fsyntax-only", "-w", "-xc++", "-"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
