// libascendcl.so: the arguments of aclopCompileAndExecute.
//
// That call always fails, but it alone knows the operator's name. So a client may build its arguments, and
// whatever no function here reads back (names, placement, storage, buffers, attributes) has no effect.
#include <vector>

#include "sim/core/call.h"

using namespace sim;

struct aclTensorDesc {
  aclDataType dtype;
  std::vector<int64_t> dims;
  aclFormat format;
};
struct aclDataBuffer {};
struct aclopAttr {};

namespace {

aclTensorDesc* describe(aclDataType dtype, int rank, const int64_t* dims, aclFormat format) {
  if (rank < 0) refuse(ACL_ERROR_INVALID_PARAM, "numDims is negative");
  if (rank > 0) required(dims, "dims");
  return new aclTensorDesc{dtype, {dims, dims + rank}, format};
}

}  // namespace

aclTensorDesc* aclCreateTensorDesc(aclDataType dataType, int numDims, const int64_t* dims, aclFormat format) {
  SIM_CREATE(describe(dataType, numDims, dims, format));
}

void aclDestroyTensorDesc(const aclTensorDesc* desc) { delete desc; }

aclDataType aclGetTensorDescType(const aclTensorDesc* desc) { return desc ? desc->dtype : ACL_DT_UNDEFINED; }

aclFormat aclGetTensorDescFormat(const aclTensorDesc* desc) {
  return desc ? desc->format : ACL_FORMAT_UNDEFINED;
}

size_t aclGetTensorDescNumDims(const aclTensorDesc* desc) { return desc ? desc->dims.size() : 0; }

aclError aclGetTensorDescDimV2(const aclTensorDesc* desc, size_t index, int64_t* dimSize) {
  SIM_CALL({
    if (index >= required(desc, "desc").dims.size()) refuse(ACL_ERROR_INVALID_PARAM, "index is out of range");
    required(dimSize, "dimSize") = desc->dims[index];
  });
}

void aclSetTensorDescName(aclTensorDesc*, const char*) {}

aclDataBuffer* aclCreateDataBuffer(void*, size_t) { SIM_CREATE(new aclDataBuffer); }

aclError aclDestroyDataBuffer(const aclDataBuffer* dataBuffer) { SIM_CALL(delete dataBuffer); }

aclopAttr* aclopCreateAttr() { SIM_CREATE(new aclopAttr); }

void aclopDestroyAttr(const aclopAttr* attr) { delete attr; }

#define UNREAD(name, Target, ...) \
  aclError name(Target* target, __VA_ARGS__) { SIM_CALL(required(target, "the " #Target)); }

UNREAD(aclSetTensorFormat, aclTensorDesc, aclFormat)
UNREAD(aclSetTensorPlaceMent, aclTensorDesc, aclMemType)
UNREAD(aclSetTensorShape, aclTensorDesc, int, const int64_t*)
UNREAD(aclopSetAttrBool, aclopAttr, const char*, uint8_t)
UNREAD(aclopSetAttrDataType, aclopAttr, const char*, aclDataType)
UNREAD(aclopSetAttrFloat, aclopAttr, const char*, float)
UNREAD(aclopSetAttrInt, aclopAttr, const char*, int64_t)
UNREAD(aclopSetAttrString, aclopAttr, const char*, const char*)
UNREAD(aclopSetAttrListBool, aclopAttr, const char*, int, const uint8_t*)
UNREAD(aclopSetAttrListFloat, aclopAttr, const char*, int, const float*)
UNREAD(aclopSetAttrListInt, aclopAttr, const char*, int, const int64_t*)
UNREAD(aclopSetAttrListListInt, aclopAttr, const char*, int, const int*, const int64_t* const*)
