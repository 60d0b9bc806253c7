// cpp-httplib's server, behind our own acceptor.
//
// The library's loop gives each connection a thread before it has sent a byte,
// and versions before 0.22 have no limit on the size of headers.

#pragma once

#include <httplib.h>

#include <cstddef>

#include "absl/status/status.h"
#include "protocol/http/acceptor.h"

namespace vierer::protocol::http {

class BoundedServer final : public httplib::Server {
 public:
  // In place of listen(). Returns only after a failure. It takes one
  // request from each connection, or the body of a refused request would be
  // read as the next request.
  absl::Status Run(const base::Descriptor& listener, size_t threads);

 private:
  void Answer(AcceptedConnection connection);
};

}  // namespace vierer::protocol::http
