# Every target sets up what it needs, in .venv. PYTHON names the interpreter that the venv is made from.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip
# Each worker takes neighbouring tests, which share fixtures and imports, and then helps the other finish.
WORKERS := -n 2 --dist worksteal
SOURCES = $(shell find csrc third_party test examples benchmarks plugins/*/csrc -name '*.cpp' -o -name '*.h' -o -name '*.c')

.PHONY: demo build test test-checked test-ops test-models test-faults test-sanitize test-packaging test-cluster test-vendor test-jax test-tensorflow test-paddle lint format bench clean

demo: build
	$(BIN)/python examples/generate.py

# The native build comes before the install, which would hide its progress.
build: .venv/.tools
	$(BIN)/python csrc/build.py
	@$(MAKE) --no-print-directory .venv/.installed

test: build .venv/.test
	$(BIN)/python -m pytest $(WORKERS) -m "not packaging and not cluster"

test-checked: build .venv/.test
	ASCEND_SIM_CHECK=race,uninit $(BIN)/python -m pytest $(WORKERS) -m "not packaging and not cluster"

test-ops: build .venv/.test
	$(BIN)/python -m pytest $(WORKERS) --whole test/databases

test-models: build .venv/.test
	$(BIN)/python -m pytest --whole test/graphs/test_compiled_models.py test/distributed/test_compiled_ranks.py

test-faults: build .venv/.test
	$(BIN)/python -m pytest -s --whole test/reliability

THREADED := $(addprefix test/runtime/test_,streams.py waits.py capture.py memory.py)
test-sanitize: build .venv/.test
	test/sanitize.sh address -n 2 $(THREADED) test/operators test/reliability/test_bad_input.py \
		$(addprefix test/runtime/test_,allocator_model.py memory_tools.py tensors.py) \
		test/distributed/test_collectives.py test/sim/test_checkers.py
	test/sanitize.sh thread $(THREADED) test/reliability/test_soak.py

test-packaging: build .venv/.test
	$(BIN)/python -m pytest test/package/test_packaging.py

test-cluster: build .venv/.test
	$(BIN)/python -m pytest -n 3 --dist worksteal -m cluster test/distributed

# Not `python -m pytest`, which would put this folder on the path, where our package hides the vendor's.
TRACE := $(CURDIR)/build/vendor-trace
test-vendor: build .venv/.test .venv-vendor/.installed
	rm -f "$(TRACE)"
	eval "$$($(BIN)/python -m torch_npu.sim env)" && ASCEND_SIM_TRACE="$(TRACE)" \
		.venv-vendor/bin/python $(BIN)/pytest $(WORKERS) $(or $(TESTS),test/operators \
		test/databases/test_through_the_vendor.py test/distributed/test_any_client.py)
	$(if $(TESTS),,$(BIN)/python test/vendor_coverage.py torch_npu/sim/lib .venv-vendor "$(TRACE)")
	rm "$(TRACE)"
	$(if $(TESTS),,VENDOR_PYTHON="$(CURDIR)/.venv-vendor/bin/python" \
		$(BIN)/python -m pytest test/package/test_checkpoints.py -k wheel)

# A plugin takes the software device as any other client would. Pip has compiled no module, so Python may.
PLUGIN := unset PYTHONDONTWRITEBYTECODE && eval "$$($(BIN)/python -m torch_npu.sim env)" &&
test-jax: build .venv-jax/.installed .venv-jax/include/pjrt_c_api.h
	$(PLUGIN) OMP_NUM_THREADS=1 .venv-jax/bin/pytest $(WORKERS) $(or $(TESTS),plugins/jax/test)

test-tensorflow: build .venv-tensorflow/.installed
	$(PLUGIN) OMP_NUM_THREADS=1 .venv-tensorflow/bin/pytest plugins/tensorflow/test $(TESTS)

test-paddle: build .venv-paddle/.installed
	$(PLUGIN) .venv-paddle/bin/pytest plugins/paddle/test $(TESTS)

bench: build .venv-vendor/.installed .venv-jax/.installed .venv-tensorflow/.installed .venv-paddle/.installed
	$(BIN)/python benchmarks/software_device.py
	$(BIN)/python benchmarks/checkers.py
	$(BIN)/python benchmarks/host_cost.py .venv-vendor/bin/python --chart build/host-cost.svg
	$(BIN)/python benchmarks/collectives.py .venv-vendor/bin/python
	$(BIN)/python benchmarks/shim_cost.py
	$(PLUGIN) .venv-jax/bin/python benchmarks/jax_step.py
	$(PLUGIN) .venv-tensorflow/bin/python benchmarks/tensorflow_step.py
	$(PLUGIN) .venv-paddle/bin/python benchmarks/paddle_step.py
	$(BIN)/python benchmarks/graph_mode.py

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/clang-format --dry-run -Werror $(SOURCES)
	$(BIN)/mypy

format: .venv/.lint
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(SOURCES)

clean:
	rm -rf build dist plugins/*/build torch_npu/*.so torch_npu/include torch_npu/sim/lib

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

# The vendor's wheel has our package's name, so it gets a venv of its own. That borrows the rest from .venv,
# but not the .pth files there, through which our package is installed.
PACKAGES := -c "import sysconfig; print(sysconfig.get_path('purelib'))"
.venv-vendor/.installed: | .venv/.test
	$(BIN)/python -m venv --clear --without-pip .venv-vendor
	$(BIN)/python $(PACKAGES) > "$$(.venv-vendor/bin/python $(PACKAGES))/borrowed.pth"
	.venv-vendor/bin/python -m pip install torch==2.13.0 torch-npu==2.13.0 pyyaml
	@touch $@

# Flax comes without its libraries for checkpoints, which are most of its size.
JAX_PIP := .venv-jax/bin/python -m pip
.venv-jax/.tools:
	$(PYTHON) -m venv .venv-jax
	$(JAX_PIP) install --no-compile --no-deps flax==0.12.8 optax==0.2.9
	@touch $@

.venv-jax/.installed: .venv-jax/.tools plugins/jax/pyproject.toml plugins/jax/setup.py \
		$(wildcard csrc/acl/* csrc/graph/* plugins/jax/csrc/*) $(shell find -L plugins/jax/jax_npu -name '*.py')
	rm -rf plugins/jax/build
	$(JAX_PIP) install --no-compile --no-warn-conflicts ./plugins/jax absl-py msgpack pyyaml rich typing_extensions \
		pytest pytest-xdist
	@touch $@

# XLA's header, to check our declarations against.
.venv-jax/include/pjrt_c_api.h: | .venv-jax/.tools
	$(JAX_PIP) download --no-deps --dest $(@D) tensorflow-cpu==2.22.1
	.venv-jax/bin/python -c "import sys, zipfile; open('$@', 'wb').write(zipfile.ZipFile(sys.argv[1]).read(sys.argv[2]))" \
		$(@D)/*.whl tensorflow/include/xla/pjrt/c/$(@F)
	rm $(@D)/*.whl

# These two are built against their framework's headers.
tensorflow_NEEDS := $(if $(filter x86_64,$(shell uname -m)),tensorflow-cpu,tensorflow)==2.22.1
paddle_NEEDS := paddlepaddle==3.3.1 "numpy<2.4"
.venv-tensorflow/.tools .venv-paddle/.tools: .venv-%/.tools:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --no-compile $($*_NEEDS) "setuptools>=77" pytest
	@touch $@

# Pip builds the wheel, and installs that.
plugin_files = $(shell find plugins/$(1) \( -name build -o -name test -o -name '*.egg-info' -o -name __pycache__ \) \
	-prune -o -type f -print)
.venv-tensorflow/.installed: $(call plugin_files,tensorflow)
.venv-paddle/.installed: $(call plugin_files,paddle)
.venv-tensorflow/.installed .venv-paddle/.installed: .venv-%/.installed: .venv-%/.tools $(wildcard csrc/acl/* csrc/array/*)
	rm -rf plugins/$*/build
	$(@D)/bin/python -m pip install --no-compile --no-build-isolation ./plugins/$*
	@touch $@
