"""Arrays, devices, donation, memory and errors."""

import os
import threading

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
from jax.errors import JaxRuntimeError
from jax.experimental import serialize_executable
from numpy.testing import assert_array_equal
from processes import run

NUMBERS = np.arange(24, dtype=np.float32).reshape(2, 3, 4)


@pytest.fixture
def second():
    if jax.device_count() < 2:
        pytest.skip("needs two devices")
    return jax.devices()[1]


@pytest.mark.parametrize(
    "dtype", [bool, "int8", "uint16", "int64", "float16", ml_dtypes.bfloat16, "float64", "complex64"]
)
def test_arrays_come_back_as_they_went(dtype):
    whole = NUMBERS.astype(dtype)
    with jax.enable_x64():
        for host in (whole, whole.T, whole[::-1, :, ::2], whole[:0], whole[1, 1, 1, ...]):
            assert_array_equal(np.asarray(jax.device_put(host)), host, strict=True)


def test_the_hosts_array_may_change_at_once():
    host = np.ones(1 << 20, np.float32)
    array = jax.device_put(host)
    host[:] = 0
    assert np.asarray(array).all()


def test_arrays_move_between_devices_and_programs_follow_them(second):
    cpu = jax.devices("cpu")[0]
    x, double = NUMBERS, jax.jit(lambda x: x * 2)
    for device in (jax.devices()[0], second, cpu, second, jax.devices()[0]):
        x = double(jax.device_put(x, device))
        assert x.devices() == {device}
    assert_array_equal(x, NUMBERS * 32)


def test_a_program_over_two_devices_is_refused(second):
    sharding = jax.NamedSharding(jax.sharding.Mesh(jax.devices()[:2], "rows"), jax.P("rows"))
    x = jax.device_put(NUMBERS, sharding)
    assert_array_equal(x, NUMBERS)
    with pytest.raises(JaxRuntimeError, match="spans 2 devices"):
        x + 1


def test_a_donated_argument_holds_the_result():
    x = jax.device_put(NUMBERS)
    address = x.unsafe_buffer_pointer()
    y = jax.jit(lambda x: x.at[1].add(1) * 2, donate_argnums=0)(x)
    assert x.is_deleted() and y.unsafe_buffer_pointer() == address
    assert_array_equal(y, (NUMBERS + np.arange(2)[:, None, None]) * 2)


@pytest.mark.parametrize(
    "function",
    [
        lambda x, y: (y, x),
        lambda x, y: (x + 1, x + 1),
        lambda x, y: (x.T, x @ y),
        lambda x, y: (x + y, x - y, x),
        lambda x, y: (jnp.ones_like(x), y[::-1]),
        lambda x, y: jax.lax.fori_loop(0, 3, lambda _, pair: (pair[1], pair[0] + pair[1]), (x, y)),
    ],
)
def test_donation_changes_no_result(function):
    x, y = NUMBERS.reshape(-1)[:18].reshape(2, 3, 3)
    got = jax.jit(function, donate_argnums=(0, 1))(jax.device_put(x), jax.device_put(y))
    with jax.default_device(jax.devices("cpu")[0]):
        assert_array_equal(jax.device_get(got), jax.device_get(function(x, y)))


def test_a_copy_under_way_is_safe_from_donation(second):
    add = jax.jit(lambda x: x + 1, donate_argnums=0)
    x, copies = jnp.zeros(1 << 20), []
    for _ in range(5):
        copies.append(jax.device_put(x, second))
        x = add(x)
    assert [set(np.unique(each)) for each in map(np.asarray, copies)] == [{n} for n in range(5)]


def test_an_argument_cannot_be_donated_and_read():
    x = jax.device_put(NUMBERS)
    with pytest.raises((JaxRuntimeError, ValueError), match="cannot be passed twice"):
        jax.jit(lambda x, y: x + y, donate_argnums=0)(x, x)
    assert_array_equal(x, NUMBERS)


def test_memory_statistics_follow_arrays(second):
    before = second.memory_stats()
    x = jax.device_put(np.zeros(8 << 20, np.uint8), second).block_until_ready()
    during = second.memory_stats()
    assert 8 << 20 <= during["bytes_in_use"] - before["bytes_in_use"] < 9 << 20
    assert during["bytes_in_use"] <= during["peak_bytes_in_use"] <= during["peak_pool_bytes"]
    assert during["peak_pool_bytes"] <= during["bytes_limit"]
    x.delete()
    assert second.memory_stats()["bytes_in_use"] <= before["bytes_in_use"]


def test_running_out_of_memory_is_an_exception_and_costs_no_array():
    x = jax.device_put(NUMBERS)
    with pytest.raises(JaxRuntimeError, match="RESOURCE_EXHAUSTED"):
        jax.jit(lambda x: (x + 1, jnp.full((1 << 20, 1 << 20), x.sum())), donate_argnums=0)(x)
    assert_array_equal(x + 1, NUMBERS + 1)


def test_threads_share_a_program():
    function, results = jax.jit(lambda x: jnp.cumsum(x * 2 + 1) - x), {}

    def work(start):
        results[start] = [function(NUMBERS.ravel() + start + n) for n in range(50)]

    threads = [threading.Thread(target=work, args=[start]) for start in (0, 100, 200)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    for start in (0, 100, 200):
        x = NUMBERS.ravel() + start + np.arange(50)[:, None]
        assert_array_equal(jax.device_get(results[start]), np.cumsum(x * 2 + 1, 1) - x)


def test_each_compilation_leaves_a_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR", str(tmp_path / "new"))
    for x in (NUMBERS, NUMBERS[0]):
        jax.jit(lambda x: jax.nn.gelu(x))(x)
    folders = list((tmp_path / "new").glob("20??????_??????_*"))
    assert len(folders) == 2
    assert "stablehlo.tanh" in (folders[0] / "program.mlir").read_text()
    before, after = ((folders[0] / f"{stage}_fusion.txt").read_text() for stage in ("before", "after"))
    assert "aclnnTanh" in before and "aclnnGeluV2" in after and "aclnnTanh" not in after


@pytest.mark.parametrize(
    ("variable", "value"),
    [("SOC_VERSION", "Ascend310P3"), ("NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR", __file__)],
)
def test_a_bad_variable_is_named(variable, value, monkeypatch):
    monkeypatch.setenv(variable, value)
    with pytest.raises(JaxRuntimeError, match=variable):
        jax.jit(lambda x: x + 1)(NUMBERS)


def test_compiler_options_are_checked():
    lowered = jax.jit(lambda x: x + 1).lower(NUMBERS)
    with pytest.warns(UserWarning, match="no effect on the NPU: xla_gpu_autotune_level"):
        lowered.compile({"xla_gpu_autotune_level": 0})
    with pytest.raises(JaxRuntimeError, match="npu_fusion must be True or False"):
        lowered.compile({"npu_fusion": "no"})


def test_an_executable_can_be_stored(second):
    x = jax.device_put(NUMBERS, second)
    compiled = jax.jit(lambda x: x * 3).lower(x).compile()
    assert compiled.memory_analysis().output_size_in_bytes == NUMBERS.nbytes
    stored = serialize_executable.serialize(compiled)
    loaded = serialize_executable.deserialize_and_load(*stored, execution_devices=[second])
    assert_array_equal(loaded(x), NUMBERS * 3)
    damaged = compiled.runtime_executable().serialize()
    damaged = damaged[:-9] + bytes([damaged[-9] ^ 1]) + damaged[-8:]
    with pytest.raises(JaxRuntimeError, match="damaged"):
        second.client.deserialize_executable(damaged, [second])


def test_the_persistent_cache_spares_a_compilation(tmp_path):
    program = """
        for _ in range(2):
            assert jax.jit(lambda x: x * 3)(np.float32(2)) == np.float32(6)
            jax.clear_caches()
    """
    cache = {"JAX_COMPILATION_CACHE_DIR": tmp_path / "cache", "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": 0}
    assert run(program, **cache, NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR=tmp_path / "compiled") == ""
    assert sum("lambda" in name for name in os.listdir(tmp_path / "compiled")) == 1


@pytest.mark.sim
def test_faults_fail_their_own_results_and_a_fork_is_refused():
    program = """
        x = jnp.asarray(np.ones(4, np.float32))
        failed = jnp.exp(x)  # the call returns, since it does not wait for the kernel
        for use in (failed.block_until_ready, failed.tolist, lambda: (failed + 1).block_until_ready()):
            with raises(Error, match="507018"):
                use()
        with raises(Error, match="aclnnLogGetWorkspaceSize.*161002"):
            jnp.log(x)
        assert np.allclose(jnp.exp(x), np.e) and np.allclose(jnp.log(x), 0)

        if os.fork() == 0:
            with raises(Error, match="forked"):
                jax.device_put(np.ones(2))
            os._exit(7)
        assert os.waitstatus_to_exitcode(os.wait()[1]) == 7
        unfinished = [jnp.ones((512, 512)) @ jnp.ones((512, 512)) for _ in range(20)]  # when Python ends
    """
    run(program, ASCEND_SIM_FAULTS="aclnnExp:1:507018,aclnnLogGetWorkspaceSize:1:161002")
