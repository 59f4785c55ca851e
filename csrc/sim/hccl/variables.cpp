#include "sim/hccl/variables.h"

#include <arpa/inet.h>
#include <ifaddrs.h>

#include <memory>

#include "acl/hccl.h"
#include "sim/core/config.h"

namespace sim::hccl {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

double seconds_in(const char* name, double otherwise, int least, int most) {
  const std::string text = variable(name);
  if (text.empty()) return otherwise;
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(seconds >= least && seconds <= most))
    refuse(HCCL_E_PARA, name, "=", text, ": expected seconds, from ", least, " to ", most);
  return seconds;
}

std::chrono::milliseconds as_duration(double seconds) {
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

// A list of prefixes; after "=", of whole names; after "^", of what to leave out.
bool is_selected(const std::string& interface, std::string list) {
  const bool excluding = list.starts_with('^');
  list.erase(0, excluding);
  const bool whole = list.starts_with('=');
  std::istringstream names(list.substr(whole));
  for (std::string name; std::getline(names, name, ',');) {
    if (whole ? interface == name : !name.empty() && interface.starts_with(name)) return !excluding;
  }
  return excluding;
}

// Empty for an interface without an address that a peer could reach by number alone.
std::string address_of(const sockaddr* address) {
  char text[INET6_ADDRSTRLEN] = "";
  if (address != nullptr && address->sa_family == AF_INET) {
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text, sizeof text);
  } else if (address != nullptr && address->sa_family == AF_INET6) {
    const in6_addr& number = reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr;
    if (!IN6_IS_ADDR_LINKLOCAL(&number)) inet_ntop(AF_INET6, &number, text, sizeof text);
  }
  return text;
}

}  // namespace

std::string listening_address() {
  const std::string ip = variable("HCCL_IF_IP"), names = variable("HCCL_SOCKET_IFNAME");
  if (ip.empty() && names.empty()) return "127.0.0.1";
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) refuse(HCCL_E_SYSCALL, "cannot list the network interfaces");
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const std::string address = address_of(entry->ifa_addr);
    if (!address.empty() && (ip.empty() ? is_selected(entry->ifa_name, names) : address == ip))
      return entry->ifa_addr->sa_family == AF_INET6 ? "[" + address + "]" : address;
  }
  if (!ip.empty()) refuse(HCCL_E_PARA, "HCCL_IF_IP=", ip, ": no interface of this host has that address");
  refuse(HCCL_E_NOT_FOUND, "HCCL_SOCKET_IFNAME=", names, ": no interface with an address matches");
}

std::chrono::milliseconds connect_timeout() {
  return as_duration(seconds_in("HCCL_CONNECT_TIMEOUT", 120, 120, 7200));
}

Limit exec_timeout(int32_t configured_seconds) {
  const bool coarse = config().soc.family == kAtlasTraining;
  double seconds = seconds_in("HCCL_EXEC_TIMEOUT", 1836, coarse ? 1 : 0, coarse ? 17340 : INT32_MAX);
  if (configured_seconds >= 0) seconds = configured_seconds;
  if (coarse) seconds = std::max(1, static_cast<int>(seconds / 68)) * 68;  // its timer's step
  return seconds == 0 ? Limit() : as_duration(seconds);
}

}  // namespace sim::hccl
