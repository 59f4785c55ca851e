from npu_bridge._removed import needs_estimator

NPUEstimator = needs_estimator("NPUEstimator")
NPUEstimatorSpec = needs_estimator("NPUEstimatorSpec")
