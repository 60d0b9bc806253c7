// IP addresses, and listening TCP sockets.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/descriptor.h"

namespace vierer::base {

// An IP address as browsers write it in a URL. Nothing if `ip` is no address.
std::optional<std::string> UrlHost(const std::string& ip);
// The IPv4 addresses at which other devices can reach this computer.
std::vector<std::string> NetworkHosts();

// A non-blocking socket that listens. Port 0 takes any free one. The port can
// be used again at once after a restart, but not by two programs, and a
// connection to a device that has left the network times out. The error has the
// code AlreadyExists if the port is taken or forbidden.
absl::StatusOr<Descriptor> Listen(const std::string& ip, int port);
int PortOf(const Descriptor& listener);

// A new, non-blocking connection. The code of an error tells what happened:
//   InvalidArgument    the listening socket is broken
//   ResourceExhausted  this process has too many open files
//   Unavailable        the client has gone, or the system lacks a resource
absl::StatusOr<Descriptor> Accept(int listener);

}  // namespace vierer::base
