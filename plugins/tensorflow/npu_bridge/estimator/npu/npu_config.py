from npu_bridge._removed import needs_estimator

NPURunConfig = needs_estimator("NPURunConfig")
DumpConfig = needs_estimator("DumpConfig")
ProfilingConfig = needs_estimator("ProfilingConfig")
