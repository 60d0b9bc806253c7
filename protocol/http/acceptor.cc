#include "protocol/http/acceptor.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <deque>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/sockets.h"

namespace vierer::protocol::http {
namespace {

constexpr size_t kMaxHeaderBytes = 64 << 10;
// With more connections, the oldest is closed. There is no other timeout.
constexpr size_t kMaxWaiting = 256;

using WaitingConnections = std::deque<AcceptedConnection>;  // The oldest first.

void SendRefusal(const AcceptedConnection& connection,
                 absl::string_view status) {
  const std::string response =
      "HTTP/1.1 " + std::string(status) +
      "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
  connection.socket.Write(response);
}

// Reads what has arrived. False if the headers are still incomplete.
bool ReadHeaders(AcceptedConnection& connection,
                 absl::FunctionRef<void(AcceptedConnection)> on_headers) {
  std::string& received = connection.received;
  // The blank line may have begun in the last two bytes.
  const size_t from = received.size() - std::min<size_t>(received.size(), 2);
  if (!connection.socket.Read(
          received,
          std::min<size_t>(4096, kMaxHeaderBytes - received.size()))) {
    return true;
  }
  if (received.find("\n\r\n", from) != std::string::npos) {
    on_headers(std::move(connection));
  } else if (received.find("\n\n", from) != std::string::npos) {
    // cpp-httplib would not accept this as the blank line, and would read on.
    SendRefusal(connection, "400 Bad Request");
  } else if (received.size() == kMaxHeaderBytes) {
    SendRefusal(connection, "431 Request Header Fields Too Large");
  } else {
    return false;
  }
  return true;
}

absl::Status AcceptOne(int listener, WaitingConnections& waiting) {
  absl::StatusOr<base::Descriptor> socket = base::Accept(listener);
  if (socket.ok()) {
    if (waiting.size() == kMaxWaiting) waiting.pop_front();
    waiting.push_back({.socket = *std::move(socket), .received = ""});
  } else if (absl::IsInvalidArgument(socket.status())) {
    return socket.status();
  } else if (absl::IsResourceExhausted(socket.status()) && !waiting.empty()) {
    waiting.pop_front();
  } else {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status AcceptRequests(
    int listener, absl::FunctionRef<void(AcceptedConnection)> on_headers) {
  WaitingConnections waiting;
  std::vector<base::PollItem> watched;
  while (true) {
    watched.clear();
    for (const AcceptedConnection& connection : waiting) {
      watched.push_back({connection.socket.Number()});
    }
    watched.push_back({listener});
    if (base::Poll(watched, /*timeout=*/std::nullopt) < 0) {
      return base::Error(
          base::Message::Verbatim(base::LastSocketError().message()));
    }
    for (ptrdiff_t i = std::ssize(waiting) - 1; i >= 0; --i) {
      if (watched[i].ready && ReadHeaders(waiting[i], on_headers)) {
        waiting.erase(waiting.begin() + i);
      }
    }
    if (watched.back().ready) VIERER_TRY(AcceptOne(listener, waiting));
  }
}

}  // namespace vierer::protocol::http
