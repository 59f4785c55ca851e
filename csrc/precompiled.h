// The torch headers that the backend and the software device's kernels use, compiled once.
// An include guard, because `#pragma once` draws a warning in a file that is compiled by itself.
#ifndef NPU_PRECOMPILED_H
#define NPU_PRECOMPILED_H

#include <ATen/ATen.h>
#include <ATen/ExpandUtils.h>
#include <ATen/MemoryOverlap.h>
#include <ATen/NativeFunctions.h>
#include <ATen/Operators.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#endif
