/* A client that knows CANN's documentation and nothing of the software device. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "acl/aclnn.h"

#define EXPECT(expected, call) expect((expected), (call), #call)
#define OK(call) EXPECT(0, call)

static void expect(long expected, long got, const char* what) {
  if (got == expected) return;
  const char* message = aclGetRecentErrMsg();
  fprintf(stderr, "%s gave %ld, not %ld: %s\n", what, got, expected, message ? message : "");
  exit(1);
}

static void* device_copy_of(const void* values, size_t bytes) {
  void* address;
  OK(aclrtMalloc(&address, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  OK(aclrtMemcpy(address, bytes, values, bytes, ACL_MEMCPY_HOST_TO_DEVICE));
  return address;
}

static aclTensor* vector(void* address, int64_t length, aclDataType dtype) {
  return aclCreateTensor(&length, 1, dtype, NULL, 0, ACL_FORMAT_ND, &length, 1, address);
}

static void* allocate_without_a_device(void* status) {
  void* address;
  *(aclError*)status = aclrtMalloc(&address, 64, ACL_MEM_MALLOC_HUGE_FIRST);
  return NULL;
}

static void check_that_the_host_cannot_read(void* address) {
  int status;
  if (fork() == 0) _exit(*(volatile char*)address);
  wait(&status);
  EXPECT(SIGSEGV, WIFSIGNALED(status) ? WTERMSIG(status) : 0);
}

static void check_runtime_refusals(void* device, aclrtStream stream) {
  char host[64] = {0};
  void* address;
  aclError status;
  pthread_t thread;
  pthread_create(&thread, NULL, allocate_without_a_device, &status);
  pthread_join(thread, NULL);
  EXPECT(107002, status);
  EXPECT(100002, aclInit(NULL));
  EXPECT(107001, aclrtSetDevice(99));
  EXPECT(100000, aclrtMalloc(&address, 0, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT(207001, aclrtMalloc(&address, (size_t)-1, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT(100000, aclrtFree(NULL));
  EXPECT(107000, aclrtMemcpy(host, 64, device, 64, ACL_MEMCPY_DEVICE_TO_HOST));
  EXPECT(207000, aclrtMemcpyAsync(host, 8, host + 8, 8, ACL_MEMCPY_HOST_TO_HOST, stream));
  EXPECT(107008, aclrtMemcpyAsync(device, 4, (char*)device + 4, 4, ACL_MEMCPY_DEVICE_TO_DEVICE, stream));

  aclrtEvent event;
  OK(aclrtCreateEventExWithFlag(&event, ACL_EVENT_TIME_LINE));
  EXPECT(107000, aclrtStreamWaitEvent(stream, event));
  OK(aclrtSetDevice(1));
  EXPECT(107003, aclrtRecordEvent(event, stream));
  EXPECT(107000, aclrtRecordEvent(event, NULL));
  OK(aclrtMalloc(&address, 16, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT(107000, aclrtMemcpy(address, 16, device, 16, ACL_MEMCPY_DEVICE_TO_DEVICE)); /* no peer access */
  OK(aclrtResetDevice(1));
  OK(aclrtSetDevice(0));
  OK(aclrtDestroyEvent(event));
  EXPECT(1, aclGetRecentErrMsg() != NULL);
  EXPECT(1, aclGetRecentErrMsg() == NULL);
}

static void check_operator_refusals(void* device, aclrtStream stream) {
  const int64_t ones[9] = {1, 1, 1, 1, 1, 1, 1, 1, 1}, four = 4, two = 2;
  float host[4];
  aclTensor* x = vector(device, 4, ACL_FLOAT);
  aclTensor* doubles = vector(device, 2, ACL_DOUBLE);
  aclTensor* deep = aclCreateTensor(ones, 9, ACL_FLOAT, NULL, 0, ACL_FORMAT_ND, ones, 1, device);
  aclTensor* beyond = aclCreateTensor(&four, 1, ACL_FLOAT, &two, 0, ACL_FORMAT_ND, &four, 1, device);
  uint64_t size;
  aclOpExecutor* executor;
  EXPECT(161001, aclnnNegGetWorkspaceSize(NULL, x, &size, &executor));
  EXPECT(161002, aclnnSiluGetWorkspaceSize(doubles, doubles, &size, &executor));
  EXPECT(161002, aclnnNegGetWorkspaceSize(x, vector(device, 3, ACL_FLOAT), &size, &executor));
  EXPECT(161002, aclnnNegGetWorkspaceSize(deep, deep, &size, &executor));
  EXPECT(161002, aclnnNegGetWorkspaceSize(beyond, x, &size, &executor));
  aclTensor* unreachable[] = {vector(host, 4, ACL_FLOAT), vector(device, 1000, ACL_FLOAT),
                              vector((char*)device + 4, 2, ACL_FLOAT)};
  for (int i = 0; i < 3; ++i) {
    OK(aclnnNegGetWorkspaceSize(unreachable[i], unreachable[i], &size, &executor));
    EXPECT(161002, aclnnNeg(NULL, 0, executor, stream));
  }
  OK(aclnnReduceSumGetWorkspaceSize(x, aclCreateIntArray(NULL, 0), false, ACL_FLOAT,
                                    vector(device, 1, ACL_FLOAT), &size, &executor));
  EXPECT(161002, aclnnReduceSum(NULL, 0, executor, stream)); /* without its workspace */
}

static void print(void* address) {
  float values[4];
  OK(aclrtMemcpy(values, sizeof values, address, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST));
  printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
}

static aclnnStatus negate(aclTensor* from, aclTensor* to, aclrtStream stream) {
  uint64_t size;
  aclOpExecutor* executor;
  OK(aclnnNegGetWorkspaceSize(from, to, &size, &executor));
  return aclnnNeg(NULL, size, executor, stream);
}

static void update_a_queued_replay(void* captured, void* updated, void* result, aclrtStream stream) {
  const uint64_t zero = 0;
  void* flag = device_copy_of(&zero, sizeof zero);
  aclTensor *from = vector(updated, 4, ACL_FLOAT), *to = vector(result, 4, ACL_FLOAT);
  aclrtStream side;
  aclrtTaskGrp group;
  aclmdlRI model;
  OK(aclrtCreateStream(&side));
  EXPECT(107000, aclrtValueWait((char*)flag + 4, 1, ACL_STREAM_WAIT_VALUE_EQ, stream));
  EXPECT(107029, aclmdlRICaptureTaskGrpBegin(stream));

  OK(aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
  OK(aclrtValueWait(flag, 1, ACL_STREAM_WAIT_VALUE_EQ, stream));
  EXPECT(107033, aclmdlRICaptureTaskGrpEnd(stream, &group));
  OK(aclmdlRICaptureTaskGrpBegin(stream));
  EXPECT(107033, aclmdlRICaptureTaskGrpBegin(stream));
  EXPECT(507009, aclrtMemsetAsync(result, 16, 0, 16, stream));
  OK(negate(vector(captured, 4, ACL_FLOAT), to, stream));
  OK(aclmdlRICaptureTaskGrpEnd(stream, &group));
  EXPECT(107027, aclmdlRICaptureTaskUpdateBegin(stream, group));
  OK(aclmdlRICaptureEnd(stream, &model));
  OK(aclmdlRIExecuteAsync(model, stream));

  EXPECT(107033, aclmdlRICaptureTaskUpdateEnd(side));
  OK(aclmdlRICaptureTaskUpdateBegin(side, group));
  EXPECT(507000, aclmdlRICaptureTaskUpdateEnd(side)); /* too few tasks */
  OK(aclmdlRICaptureTaskUpdateBegin(side, group));
  OK(negate(from, to, side));
  EXPECT(1, negate(to, to, side) != 0); /* too many */
  OK(aclmdlRICaptureTaskUpdateEnd(side));
  OK(aclrtValueWrite(flag, 1, 0, side));
  OK(aclrtSynchronizeStream(stream));
  print(result);

  OK(aclmdlRIDestroy(model));
  EXPECT(107000, aclmdlRICaptureTaskUpdateBegin(side, group));
  OK(aclrtSynchronizeStream(side) | aclrtDestroyStream(side) | aclrtFree(flag));
}

int main(void) {
  aclrtStream stream;
  OK(aclInit(NULL));
  OK(aclrtSetDevice(0));
  OK(aclrtCreateStream(&stream));

  float alpha_value = 10;
  const float a_values[] = {1, 2, 3, 4}, b_values[] = {5, 6, 7, 8};
  void* a = device_copy_of(a_values, sizeof a_values);
  void* b = device_copy_of(b_values, sizeof b_values);
  void* c = device_copy_of(a_values, sizeof a_values);
  aclTensor *self = vector(a, 4, ACL_FLOAT), *other = vector(b, 4, ACL_FLOAT), *out = vector(c, 4, ACL_FLOAT);
  aclScalar* alpha = aclCreateScalar(&alpha_value, ACL_FLOAT);
  uint64_t size;
  aclOpExecutor* executor;

  OK(aclnnAddGetWorkspaceSize(self, other, alpha, out, &size, &executor));
  OK(aclnnAdd(NULL, size, executor, stream));
  EXPECT(161002, aclnnAdd(NULL, size, executor, stream));
  OK(aclrtSynchronizeStream(stream));
  print(c);

  OK(aclnnAddGetWorkspaceSize(self, other, alpha, out, &size, &executor));
  OK(aclSetAclOpExecutorRepeatable(executor));
  OK(aclnnAdd(NULL, size, executor, stream));
  OK(aclSetTensorAddr(executor, 0, self, c));
  OK(aclSetTensorAddr(executor, 2, out, a));
  EXPECT(161002, aclSetTensorAddr(executor, 3, out, a));
  OK(aclnnAdd(NULL, size, executor, stream));
  OK(aclDestroyAclOpExecutor(executor));
  OK(aclDestroyTensor(self) | aclDestroyTensor(other) | aclDestroyTensor(out) | aclDestroyScalar(alpha));
  OK(aclrtSynchronizeStream(stream));
  print(a);
  update_a_queued_replay(a, b, c, stream);
  fflush(stdout);

  check_that_the_host_cannot_read(a);
  check_runtime_refusals(a, stream);
  check_operator_refusals(a, stream);

  OK(aclrtFree(a) | aclrtFree(b) | aclrtFree(c));
  OK(aclrtDestroyStream(stream));
  EXPECT(107003, aclrtSynchronizeStream(stream));
  OK(aclrtResetDevice(0));
  OK(aclFinalize());
  return 0;
}
