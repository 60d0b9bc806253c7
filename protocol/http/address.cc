#include "protocol/http/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::protocol::http {
namespace {

constexpr char kLoopback[] = "127.0.0.1";

// As browsers write it.
std::string HostOf(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text = {};
  inet_ntop(family, bytes, text.data(), text.size());
  return family == AF_INET ? text.data() : absl::StrCat("[", text.data(), "]");
}

std::optional<std::string> HostOf(const std::string& ip) {
  in6_addr bytes = {};
  for (const int family : {AF_INET, AF_INET6}) {
    if (inet_pton(family, ip.c_str(), &bytes) == 1) {
      return HostOf(family, &bytes);
    }
  }
  return std::nullopt;
}

// The IPv4 addresses at which other devices can reach this computer.
std::vector<std::string> HostsInTheNetwork() {
  std::vector<std::string> hosts;
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return hosts;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    hosts.push_back(HostOf(AF_INET, &address->sin_addr));
  }
  freeifaddrs(all);
  return hosts;
}

}  // namespace

std::string Secret() {
  std::random_device random;
  return absl::StrFormat("%08x%08x%08x%08x", random(), random(), random(),
                         random());
}

absl::StatusOr<Address> Address::Of(const std::optional<std::string>& listen) {
  Address address = {.ip = listen.value_or(kLoopback),
                     .hosts = {},
                     .root = listen ? "/" + Secret() + "/" : "/"};
  if (address.ip == "localhost") address.ip = kLoopback;
  const std::optional<std::string> host = HostOf(address.ip);
  if (!host) {
    return base::Error(base::Quote(address.ip), " is no IP address; write one ",
                       "of this computer's, or 0.0.0.0 for all of them");
  }
  const bool is_all = *host == "0.0.0.0" || *host == "[::]";
  address.hosts = is_all ? HostsInTheNetwork() : std::vector{*host};
  address.hosts.insert(address.hosts.end(), {kLoopback, "[::1]", "localhost"});
  return address;
}

bool Address::IsOwn(absl::string_view host) const {
  // Any port will do, since a tunnel may change it.
  const size_t colon = host.rfind(':');
  if (colon != absl::string_view::npos &&
      std::ranges::all_of(host.substr(colon + 1), absl::ascii_isdigit)) {
    host = host.substr(0, colon);
  }
  return std::ranges::count(hosts, absl::AsciiStrToLower(host)) > 0;
}

std::optional<absl::string_view> Address::Within(absl::string_view path) const {
  if (path.size() < root.size()) return std::nullopt;
  // To the end, so that the time taken does not tell how much was right.
  int difference = 0;
  for (size_t i = 0; i < root.size(); ++i) difference |= path[i] ^ root[i];
  if (difference != 0) return std::nullopt;
  return path.substr(root.size());
}

std::string Address::Url(int port) const {
  return absl::StrCat("http://", hosts.front(), ":", port, root);
}

}  // namespace vierer::protocol::http
