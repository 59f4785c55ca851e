# Every target sets up what it needs, in .venv. PYTHON names the interpreter that the venv is made from.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip
SOURCES = $(shell find csrc third_party test examples benchmarks -name '*.cpp' -o -name '*.h' -o -name '*.c')

.PHONY: demo build test test-packaging lint format bench clean

demo: build
	$(BIN)/python examples/generate.py

# The native build comes before the install, which would hide its progress.
build: .venv/.tools
	$(BIN)/python csrc/build.py
	@$(MAKE) --no-print-directory .venv/.installed

test: build .venv/.test
	$(BIN)/python -m pytest -n 2 -m "not packaging"

test-packaging: build .venv/.test
	$(BIN)/python -m pytest -m packaging

bench: build
	$(BIN)/python benchmarks/software_device.py

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/clang-format --dry-run -Werror $(SOURCES)
	$(BIN)/mypy

format: .venv/.lint
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(SOURCES)

clean:
	rm -rf build dist torch_npu/*.so torch_npu/sim/lib

.venv/.tools:
	$(PYTHON) -m venv .venv
	$(PIP) install torch==2.13.0 "setuptools>=77" pybind11 ninja
	@touch $@

.venv/.installed: pyproject.toml
	$(PIP) install --no-build-isolation --editable ".[demo]"
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml | build
	$(PIP) install --no-build-isolation --editable ".[$*]"
	@touch $@
