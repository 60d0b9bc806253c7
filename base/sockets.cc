#include "base/sockets.h"

#include <array>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "base/socket_api.h"

namespace vierer::base {
namespace {

union SocketAddress {
  sockaddr_in6 v6;  // The largest is first, so that {} clears all.
  sockaddr_in v4;
  sockaddr any;
};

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
  for (const in_addr& address : socket_api::NetworkAddresses()) {
    hosts.push_back(HostOf(AF_INET, &address));
  }
  return hosts;
}

absl::StatusOr<Descriptor> Listen(const std::string& ip, int port) {
  SocketAddress address = {};
  const bool is_v4 = inet_pton(AF_INET, ip.c_str(), &address.v4.sin_addr) == 1;
  if (!is_v4 && inet_pton(AF_INET6, ip.c_str(), &address.v6.sin6_addr) != 1) {
    return absl::InvalidArgumentError(ip);
  }
  address.any.sa_family = is_v4 ? AF_INET : AF_INET6;
  (is_v4 ? address.v4.sin_port : address.v6.sin6_port) = htons(port);

  Descriptor socket = socket_api::NewListener(address.any.sa_family);
  if (socket.IsOpen()) {
    socket_api::SetOption(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    if (!is_v4) socket_api::SetOption(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    socket.SetNonBlocking();
    if (bind(socket.Number(), &address.any,
             is_v4 ? sizeof address.v4 : sizeof address.v6) == 0 &&
        listen(socket.Number(), SOMAXCONN) == 0) {
      return socket;
    }
  }
  const std::error_code error = LastSocketError();
  return socket_api::MeansPortIsTaken(error)
             ? absl::AlreadyExistsError(error.message())
             : absl::UnavailableError(error.message());
}

int PortOf(const Descriptor& listener) {
  SocketAddress address = {};
  socklen_t size = sizeof address;
  getsockname(listener.Number(), &address.any, &size);
  return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port
                                                : address.v6.sin6_port);
}

absl::StatusOr<Descriptor> Accept(int listener) {
  Descriptor socket = socket_api::AcceptConnection(listener);
  if (socket.IsOpen()) {
    socket.SetNonBlocking();
    return socket;
  }
  const std::error_code error = LastSocketError();
  if (error == std::errc::bad_file_descriptor ||
      error == std::errc::invalid_argument ||
      error == std::errc::not_a_socket) {
    return absl::InvalidArgumentError(error.message());
  }
  return error == std::errc::too_many_files_open
             ? absl::ResourceExhaustedError(error.message())
             : absl::UnavailableError(error.message());
}

}  // namespace vierer::base
