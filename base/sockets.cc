#include "base/sockets.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace vierer::base {
namespace {

std::string HostOf(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text = {};
  inet_ntop(family, bytes, text.data(), text.size());
  return family == AF_INET ? text.data() : absl::StrCat("[", text.data(), "]");
}

}  // namespace

std::optional<std::string> UrlHost(const std::string& ip) {
  in6_addr bytes = {};
  for (const int family : {AF_INET, AF_INET6}) {
    if (inet_pton(family, ip.c_str(), &bytes) == 1) {
      return HostOf(family, &bytes);
    }
  }
  return std::nullopt;
}

std::vector<std::string> NetworkHosts() {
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

void ConfigureListener(int socket) {
  constexpr int kOn = 1;
  constexpr int kMilliseconds = 15'000;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &kOn, sizeof kOn);
  setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &kMilliseconds,
             sizeof kMilliseconds);
}

void StartListening(int socket) {
  listen(socket, SOMAXCONN);
  fcntl(socket, F_SETFL, O_NONBLOCK);
}

absl::StatusOr<Descriptor> Accept(int listener) {
  Descriptor socket(
      accept4(listener, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
  if (socket.IsOpen()) return socket;
  const int error = errno;
  const std::string cause = std::generic_category().message(error);
  if (error == EBADF || error == EINVAL || error == ENOTSOCK) {
    return absl::InvalidArgumentError(cause);
  }
  return error == EMFILE ? absl::ResourceExhaustedError(cause)
                         : absl::UnavailableError(cause);
}

}  // namespace vierer::base
