#include "status.h"

#include "acl/memory_pool.h"
#include "array/array.h"

namespace plugin {

void Status::check() const {
  if (TF_GetCode(status_) != TF_OK) throw Failure(TF_GetCode(status_), TF_Message(status_));
}

void set_to_current_exception(TF_Status* status) {
  try {
    throw;
  } catch (const Failure& failure) {
    TF_SetStatus(status, failure.code, failure.what());
  } catch (const array::Invalid& error) {
    TF_SetStatus(status, TF_INVALID_ARGUMENT, error.what());
  } catch (const acl::OutOfMemory& error) {
    TF_SetStatus(status, TF_RESOURCE_EXHAUSTED, error.what());
  } catch (const std::bad_alloc&) {
    TF_SetStatus(status, TF_RESOURCE_EXHAUSTED, "the host is out of memory");
  } catch (const acl::Unsupported& unsupported) {
    TF_SetStatus(status, TF_UNIMPLEMENTED,
                 (unsupported.reason + "; run this operation under tf.device('/CPU:0')").c_str());
  } catch (const std::exception& error) {
    TF_SetStatus(status, TF_INTERNAL, error.what());
  }
}

}  // namespace plugin
