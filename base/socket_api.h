// The headers of sockets, and the calls in which the systems differ.

#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

#include <system_error>
#include <vector>

#include "base/descriptor.h"

namespace vierer::base::socket_api {

// How long sent data may stay unanswered.
inline constexpr int kTimeoutSeconds = 15;

inline void SetOption(const Descriptor& socket, int level, int name,
                      int value) {
  setsockopt(socket.Number(), level, name,
             reinterpret_cast<const char*>(&value), sizeof value);
}

// A TCP socket with the options that Listen() promises. Programs started later
// do not inherit it.
Descriptor NewListener(int family);
// The same holds for the connection.
Descriptor AcceptConnection(int listener);
bool MeansPortIsTaken(std::error_code error);
// Those of the interfaces that are up, but for the loopback.
std::vector<in_addr> NetworkAddresses();

}  // namespace vierer::base::socket_api
