#include "acl/device_count.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "acl/hal.h"
#include "acl/library.h"

namespace acl {
namespace {

// ASCEND_RT_VISIBLE_DEVICES.
class VisibleList {
 public:
  VisibleList() {
    const char* value = std::getenv("ASCEND_RT_VISIBLE_DEVICES");
    if (value == nullptr) return;
    setting_ = std::string("ASCEND_RT_VISIBLE_DEVICES=") + value;
    while (const size_t digits = std::strspn(value, "0123456789")) {
      // Kept as text without leading zeros: an id may be too long for any integer.
      const size_t zeros = std::min(std::strspn(value, "0"), digits - 1);
      ids_.emplace_back(value + zeros, digits - zeros);
      if (value[digits] != ',') break;
      value += digits + 1;
    }
  }

  // How many of `installed` devices the list shows.
  uint32_t apply(uint32_t installed) const {
    if (setting_.empty()) return installed;
    if (disorder() != ids_.end()) return 0;
    const std::string end = std::to_string(installed);
    return std::ranges::count_if(ids_, [&](const std::string& id) { return less(id, end); });
  }

  // Why the list shows only `visible` devices; empty if that is all that it names.
  std::string complaint(uint32_t visible) const {
    if (const auto id = disorder(); id != ids_.end()) {
      const std::string why = std::find(ids_.begin(), id + 1, id[1]) <= id
                                  ? " repeats id " + id[1]
                                  : " does not ascend from " + id[0] + " to " + id[1];
      return setting_ + why + ", so no device is visible: the ids must ascend and must not repeat";
    }
    if (visible >= ids_.size()) return {};
    return setting_ + " names id " + ids_[visible] +
           ", which is past the last device; the list ends before it";
  }

 private:
  static bool less(const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  }

  std::vector<std::string>::const_iterator disorder() const {
    return std::ranges::adjacent_find(ids_,
                                      [](const std::string& a, const std::string& b) { return !less(a, b); });
  }

  std::string setting_;  // empty if the variable is not set
  std::vector<std::string> ids_;
};

}  // namespace

DeviceCount count_with_runtime() noexcept {
  try {
    uint32_t count = 0;
    ACL_CHECK(aclrtGetDeviceCount, &count);
    return {static_cast<int>(count), VisibleList().complaint(count), {}};
  } catch (const std::exception& error) {
    return {0, {}, error.what()};
  }
}

DeviceCount count_with_hal() noexcept {
  try {
    uint32_t installed = 0;
    if (ACL_FUNCTION_IN(kHal, drvGetDevNum)(&installed) == DRV_ERROR_NONE) {
      const VisibleList list;
      const uint32_t count = list.apply(installed);
      return {static_cast<int>(count), list.complaint(count), {}};
    }
  } catch (const std::exception&) {
    // No library or no symbol. Whatever that means, the runtime's answer will show.
  }
  return count_with_runtime();
}

}  // namespace acl
