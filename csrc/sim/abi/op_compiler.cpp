// libacl_op_compiler.so. The software device has no operator compiler: it runs aclnn operators only.
#include <cstdio>
#include <cstring>
#include <map>
#include <mutex>

#include "sim/core/call.h"

using namespace sim;

namespace {

// Kept only to be read back: without a compiler, no option has an effect.
struct Options {
  std::mutex mutex;
  std::map<aclCompileOpt, std::string> values{{ACL_OP_JIT_COMPILE, "disable"}};
};

Options& options() {
  static Options& instance = *new Options;
  return instance;
}

std::string value_of(aclCompileOpt option) {
  const std::lock_guard lock(options().mutex);
  return options().values[option];
}

}  // namespace

aclError aclSetCompileopt(aclCompileOpt opt, const char* value) {
  SIM_CALL({
    const std::lock_guard lock(options().mutex);
    options().values[opt] = &required(value, "value");
  });
}

size_t aclGetCompileoptSize(aclCompileOpt opt) {
  static Site site(__func__);
  std::string value;
  call(site, [&] { value = value_of(opt); });
  return value.empty() ? 0 : value.size() + 1;
}

aclError aclGetCompileopt(aclCompileOpt opt, char* value, size_t length) {
  SIM_CALL({
    const std::string text = value_of(opt);
    if (text.empty()) refuse(ACL_ERROR_API_NOT_SUPPORT, "option ", opt, " has not been set");
    if (length <= text.size())
      refuse(ACL_ERROR_INVALID_PARAM, "the value does not fit into ", length, " bytes");
    std::strcpy(&required(value, "value"), text.c_str());
  });
}

aclError aclopCompileAndExecute(const char* opType, int, const aclTensorDesc* const[],
                                const aclDataBuffer* const[], int, const aclTensorDesc* const[],
                                aclDataBuffer* const[], const aclopAttr*, aclopEngineType, aclopCompileType,
                                const char*, aclrtStream) {
  SIM_CALL({
    required(opType, "opType");
    std::fprintf(stderr, "The software Ascend device cannot compile the operator %s.\n", opType);
    refuse(ACL_ERROR_OP_NOT_FOUND, "the software device cannot compile ", opType,
           "; it has only aclnn operators");
  });
}
