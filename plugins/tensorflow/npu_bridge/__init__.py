"""The TF Adapter's interface for sessions: `from npu_bridge.npu_init import *`."""

from tensorflow_npu import _runtime

from . import _sessions

_runtime.offer_devices()
_sessions.watch_sessions()
