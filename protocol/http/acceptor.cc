#include "protocol/http/acceptor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <deque>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/descriptor.h"
#include "base/errors.h"

namespace vierer::protocol::http {
namespace {

constexpr size_t kMostHeaderBytes = 64 << 10;
// Beyond this, the oldest is closed. There is no other timeout.
constexpr size_t kMostWaiting = 256;

using WaitingConnections = std::deque<AcceptedConnection>;  // The oldest first.

void SendRefusal(const AcceptedConnection& connection,
                 absl::string_view status) {
  const std::string response =
      "HTTP/1.1 " + std::string(status) +
      "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
  send(connection.socket.Number(), response.data(), response.size(), 0);
}

// Reads what has come. False if the connection is to wait for more.
bool ReadHeaders(AcceptedConnection& connection,
                 absl::FunctionRef<void(AcceptedConnection)> on_headers) {
  std::string& received = connection.received;
  std::array<char, 4096> chunk;
  const ssize_t count =
      recv(connection.socket.Number(), chunk.data(),
           std::min(chunk.size(), kMostHeaderBytes - received.size()), 0);
  if (count <= 0) return count == 0 || (errno != EAGAIN && errno != EINTR);
  // The blank line may have begun in the last two bytes.
  const size_t from = received.size() - std::min<size_t>(received.size(), 2);
  received.append(chunk.data(), count);
  if (received.find("\n\r\n", from) != std::string::npos) {
    on_headers(std::move(connection));
  } else if (received.find("\n\n", from) != std::string::npos) {
    // The library would not take this line for the end, and read on.
    SendRefusal(connection, "400 Bad Request");
  } else if (received.size() == kMostHeaderBytes) {
    SendRefusal(connection, "431 Request Header Fields Too Large");
  } else {
    return false;
  }
  return true;
}

absl::Status AcceptOne(int listener, WaitingConnections& waiting) {
  base::Descriptor socket(accept(listener, nullptr, nullptr));
  if (socket.IsOpen()) {
    fcntl(socket.Number(), F_SETFD, FD_CLOEXEC);
    fcntl(socket.Number(), F_SETFL, O_NONBLOCK);
    if (waiting.size() == kMostWaiting) waiting.pop_front();
    waiting.push_back({.socket = std::move(socket), .received = ""});
  } else if (errno == EBADF || errno == EINVAL || errno == ENOTSOCK) {
    return base::Error(std::generic_category().message(errno));
  } else if (errno == EMFILE && !waiting.empty()) {
    waiting.pop_front();
  } else {
    // The client has gone already, or the system is short of something.
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status AcceptRequests(
    int listener, absl::FunctionRef<void(AcceptedConnection)> on_headers) {
  fcntl(listener, F_SETFL, O_NONBLOCK);
  WaitingConnections waiting;
  std::vector<pollfd> watched;
  while (true) {
    watched.clear();
    for (const AcceptedConnection& connection : waiting) {
      watched.push_back({connection.socket.Number(), POLLIN, 0});
    }
    watched.push_back({listener, POLLIN, 0});
    if (poll(watched.data(), watched.size(), /*timeout=*/-1) < 0 &&
        errno != EINTR) {
      return base::Error(std::generic_category().message(errno));
    }
    for (ptrdiff_t i = std::ssize(waiting) - 1; i >= 0; --i) {
      if (watched[i].revents != 0 && ReadHeaders(waiting[i], on_headers)) {
        waiting.erase(waiting.begin() + i);
      }
    }
    if (watched.back().revents != 0) VIERER_TRY(AcceptOne(listener, waiting));
  }
}

}  // namespace vierer::protocol::http
