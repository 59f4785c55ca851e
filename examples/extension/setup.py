"""Builds the extension: `python setup.py build_ext --inplace`, and then `python demo.py`."""

from setuptools import setup

from torch_npu.utils.cpp_extension import BuildExtension, NpuExtension

setup(
    name="gated",
    py_modules=["gated"],
    ext_modules=[NpuExtension("_gated", ["gated.cpp"])],
    cmdclass={"build_ext": BuildExtension},
)
