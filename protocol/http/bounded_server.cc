#include "protocol/http/bounded_server.h"

#include <chrono>
#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/descriptor.h"

namespace vierer::protocol::http {
namespace {

// Reads the bytes that the acceptor has read, and then the socket's.
// Versions of cpp-httplib declare different virtual methods. This class has all
// of them, so none can say `override`.
// NOLINTBEGIN(modernize-use-override, readability-identifier-naming)
class ConnectionStream final : public httplib::Stream {
 public:
  explicit ConnectionStream(AcceptedConnection connection)
      : connection_(std::move(connection)) {}

  ssize_t read(char* bytes, size_t size) {
    if (!HasBuffered()) {
      connection_.received.clear();
      taken_ = 0;
      if (!wait_readable() || !connection_.socket.Read(connection_.received))
        return -1;
    }
    const size_t count = connection_.received.copy(bytes, size, taken_);
    taken_ += count;
    return static_cast<ssize_t>(count);
  }
  // All or nothing, since some versions do not repeat a short write.
  ssize_t write(const char* bytes, size_t size) {
    for (size_t sent = 0; sent < size;) {
      if (!wait_writable()) return -1;
      const std::optional<size_t> count =
          connection_.socket.Write({bytes + sent, size - sent});
      if (!count) return -1;
      sent += *count;
    }
    return static_cast<ssize_t>(size);
  }

  bool is_readable() const { return HasBuffered(); }
  bool wait_readable() const {
    return HasBuffered() || Await(/*for_writing=*/false);
  }
  bool is_writable() const { return wait_writable(); }
  bool wait_writable() const { return Await(/*for_writing=*/true); }
  socket_t socket() const { return connection_.socket.Number(); }

  // No route asks for the addresses, and only a client asks for the duration.
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  time_t duration() const { return 0; }

 private:
  bool HasBuffered() const { return taken_ < connection_.received.size(); }
  bool Await(bool for_writing) const {
    return base::PollOne({connection_.socket.Number(), for_writing},
                         std::chrono::seconds(5));
  }

  AcceptedConnection connection_;
  size_t taken_ = 0;
};
// NOLINTEND(modernize-use-override, readability-identifier-naming)

}  // namespace

absl::Status BoundedServer::Run(const base::Descriptor& listener,
                                size_t threads) {
  svr_sock_ = listener.Number();
  httplib::ThreadPool pool(threads);
  absl::Status failure =
      AcceptRequests(listener.Number(), [&](AcceptedConnection connection) {
        // The pool copies its tasks.
        pool.enqueue(
            [this, shared = std::make_shared<AcceptedConnection>(
                       std::move(connection))] { Answer(std::move(*shared)); });
      });
  // This tells the library to end its event streams.
  svr_sock_ = INVALID_SOCKET;
  pool.shutdown();
  return failure;
}

void BoundedServer::Answer(AcceptedConnection connection) {
  ConnectionStream stream(std::move(connection));
  // Newer versions take the two addresses as well.
  const auto process = [&](auto& server) {
    bool closed = false;
    if constexpr (requires {
                    server.process_request(stream, true, closed, nullptr);
                  }) {
      server.process_request(stream, /*close_connection=*/true, closed,
                             nullptr);
    } else {
      server.process_request(stream, "", 0, "", 0, /*close_connection=*/true,
                             closed, nullptr);
    }
  };
  process(*this);
}

}  // namespace vierer::protocol::http
