// Accepts connections, and reads the headers of all of them on one thread. So
// an idle or slow client takes no worker thread, and headers have a limit
// whatever the version of cpp-httplib.

#pragma once

#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "base/descriptor.h"

namespace vierer::protocol::http {

struct AcceptedConnection {
  base::Descriptor socket;  // Non-blocking.
  std::string received;     // So far. It may include some of the body.
};

// Hands over each connection once its request's headers are complete. Returns
// only if the listening socket fails.
absl::Status AcceptRequests(
    int listener, absl::FunctionRef<void(AcceptedConnection)> on_headers);

}  // namespace vierer::protocol::http
