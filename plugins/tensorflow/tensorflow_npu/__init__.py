"""TensorFlow on Ascend NPUs. Installing this package is the whole set-up: TensorFlow finds the plugin."""

# First, since importing TensorFlow loads the plugin, which imports the modules of this package.
import tensorflow  # noqa: F401

from ._placement import cpu_operations

__all__ = ["cpu_operations"]
