#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/socket_api.h"

namespace vierer::base::socket_api {

Descriptor NewListener(int family) {
  Descriptor listener(socket(family, SOCK_STREAM, 0));
  if (!listener.IsOpen()) return listener;
  fcntl(listener.Number(), F_SETFD, FD_CLOEXEC);
  SetOption(listener, SOL_SOCKET, SO_REUSEADDR, 1);
#if defined(TCP_USER_TIMEOUT)
  SetOption(listener, IPPROTO_TCP, TCP_USER_TIMEOUT, 1000 * kTimeoutSeconds);
#elif defined(TCP_RXT_CONNDROPTIME)
  SetOption(listener, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, kTimeoutSeconds);
#endif
  return listener;
}

Descriptor AcceptConnection(int listener) {
  Descriptor connection(accept(listener, nullptr, nullptr));
  if (connection.IsOpen()) fcntl(connection.Number(), F_SETFD, FD_CLOEXEC);
  return connection;
}

bool MeansPortIsTaken(std::error_code error) {
  return error == std::errc::address_in_use ||
         error == std::errc::permission_denied;
}

std::vector<in_addr> NetworkAddresses() {
  std::vector<in_addr> addresses;
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return addresses;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      addresses.push_back(
          reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr);
    }
  }
  freeifaddrs(all);
  return addresses;
}

}  // namespace vierer::base::socket_api
