"""What is settled when a process starts: the runtime, the device, the chip, and faults."""

import site

import pytest
from conftest import sim_folders
from snippets import snippets

pytestmark = pytest.mark.sim


def test_only_importing_an_adapter_turns_the_software_device_on(run, tmp_path):
    (tmp_path / "torch_npu").symlink_to(sim_folders()[0].parents[1])
    (tmp_path / "site-packages").symlink_to(site.getsitepackages()[0])  # which loads the plugin a second time
    script = """
        import json, tensorflow as tf
        before = tf.config.list_physical_devices("NPU")
        import npu_device
        after = tf.config.list_physical_devices("NPU")
        npu_device.open().as_default()
        x = tf.function(lambda x: tf.exp(x) + x)(tf.zeros([4]))
        devices = [device.name for device in tf.config.list_logical_devices()]
        used = tf.config.experimental.get_memory_info("NPU:0")["current"] > 0
        print(json.dumps([len(before), len(after), devices, x.numpy().tolist(), used]))
    """
    path = [str(tmp_path), str(tmp_path / "site-packages")]
    result, errors = run(
        script, LD_LIBRARY_PATH=None, TORCH_NPU_RUNTIME=None, PYTHONPATH=path, ASCEND_DEVICE_ID="1"
    )
    assert result == [0, 2, ["/device:CPU:0", "/device:NPU:0"], [1, 1, 1, 1], True]
    assert errors.count("the NPU is the software device") == 1


def test_the_snippets_of_the_manual(run):
    script = "import json, tensorflow as tf\n" + "".join(snippets("tensorflow", "python"))
    script += "tf.compat.v1.Session(config=config)\n"
    script += "print(json.dumps([tf.ones([2]).device, tensorflow_npu.cpu_operations()]))"
    (device, on_cpu), _ = run(script)
    assert device.endswith("NPU:0") and on_cpu == {"Cholesky": ["float32"]}


def test_a_broken_cann_leaves_tensorflow_working_and_is_named(run, tmp_path):
    script = """
        import json, tensorflow as tf, npu_device
        try:
            npu_device.open()
        except RuntimeError as error:
            print(json.dumps([str(error), float(tf.exp(0.0))]))
    """
    (tmp_path / "lib64").mkdir()
    (tmp_path / "lib64/libascendcl.so").touch()
    (message, value), errors = run(
        script, LD_LIBRARY_PATH=None, TORCH_NPU_RUNTIME=None, ASCEND_HOME_PATH=str(tmp_path)
    )
    assert "libnnopbase.so is missing" in message
    assert message in errors
    assert value == 1


@pytest.fixture(scope="module")
def old_chip_with_faults(run):
    script = """
        import json, numpy as np, tensorflow as tf, tensorflow_npu
        outcomes = []
        for step in (tf.identity, tf.sin, tf.cos, tf.function(tf.tan), lambda x: tf.ones([2**20]) * x[0]):
            for _ in range(2):
                try:
                    outcomes.append(float(step(tf.constant(np.zeros(2, "float32"))).numpy()[0]))
                except tf.errors.OpError as error:
                    outcomes.append(f"{type(error).__name__}: {error.message}")
        filters = tf.Variable(tf.ones([2, 2, 3, 1]))
        layer = tf.function(lambda x: tf.nn.relu(tf.nn.conv2d(x, filters, 1, "VALID") - 2))
        value = layer(tf.ones([1, 2, 2, 3])).numpy().item()
        print(json.dumps([outcomes, value, tensorflow_npu.cpu_operations()]))
    """
    faults = "aclrtMemcpyAsync:1:507899,aclnnSinGetWorkspaceSize:1:161002,aclnnCos:1:507035,aclnnTan:1:507035"
    return run(script, ASCEND_SIM_SOC="Ascend910A", ASCEND_SIM_FAULTS=faults + ",aclrtMalloc:2:507899")[0]


def test_failed_calls_raise_and_work_goes_on(old_chip_with_faults):
    outcomes, _, _ = old_chip_with_faults
    assert outcomes[1::2] == [0, 0, 1, 0, 0]
    names = ["aclrtMemcpyAsync", "aclnnSinGetWorkspaceSize", "aclnnCos", "aclnnTan", "aclrtMalloc"]
    for name, outcome in zip(names, outcomes[::2], strict=True):
        assert outcome.startswith("InternalError") and name in outcome


def test_what_a_chip_lacks_runs_on_the_cpu(old_chip_with_faults):
    _, value, on_cpu = old_chip_with_faults
    assert value == 10
    assert [op for op, dtypes in on_cpu.items() if "float32" in dtypes] == ["Conv2D"]
