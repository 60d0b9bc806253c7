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

// Call it before binding. The port can then be used again at once after a
// restart, and a connection to a device that has left the network times out.
void ConfigureListener(int socket);
// Call it after binding. It makes the socket non-blocking, and lets as many
// connections wait as the system allows.
void StartListening(int socket);

// A new, non-blocking connection. The code of an error tells what happened:
//   InvalidArgument    the listening socket is broken
//   ResourceExhausted  this process has too many open files
//   Unavailable        the client has gone, or the system lacks a resource
absl::StatusOr<Descriptor> Accept(int listener);

}  // namespace vierer::base
