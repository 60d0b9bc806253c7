// cpp-httplib's server, with a bound on all that one request may send.
//
// The library bounds a body, but its early versions read headers without end.

#ifndef VIERER_PROTOCOL_HTTP_BOUNDED_SERVER_H_
#define VIERER_PROTOCOL_HTTP_BOUNDED_SERVER_H_

#include <httplib.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstddef>
#include <string>

namespace vierer::protocol::http {

#ifdef VIERER_EARLY_HTTPLIB

// Fails once it has given the headers' allowance, unless told that they are
// read.
class BoundedStream final : public httplib::Stream {
 public:
  explicit BoundedStream(httplib::Stream& inner) : inner_(inner) {}

  void EndHeaders() { in_headers_ = false; }

  ssize_t read(char* bytes, size_t size) override {
    constexpr size_t kMostHeaderBytes = 64 << 10;
    if (in_headers_ && read_ > kMostHeaderBytes) return -1;
    read_ += size;
    return inner_.read(bytes, size);
  }
  ssize_t write(const char* bytes, size_t size) override {
    return inner_.write(bytes, size);
  }
  bool is_readable() const override { return inner_.is_readable(); }
  bool is_writable() const override { return inner_.is_writable(); }
  void get_remote_ip_and_port(std::string& ip, int& port) const override {
    inner_.get_remote_ip_and_port(ip, port);
  }
  void get_local_ip_and_port(std::string& ip, int& port) const override {
    inner_.get_local_ip_and_port(ip, port);
  }
  socket_t socket() const override { return inner_.socket(); }

 private:
  httplib::Stream& inner_;
  size_t read_ = 0;
  bool in_headers_ = true;
};

// Takes one request from each connection.
class BoundedServer final : public httplib::Server {
  bool process_and_close_socket(socket_t socket) override {
    const bool served = httplib::detail::process_client_socket(
        socket, read_timeout_sec_, read_timeout_usec_, write_timeout_sec_,
        write_timeout_usec_, [this](httplib::Stream& inner) {
          BoundedStream stream(inner);
          bool closed = false;
          return process_request(
              stream, /*close_connection=*/true, closed,
              [&](httplib::Request& /*request*/) { stream.EndHeaders(); });
        });
    shutdown(socket, SHUT_RDWR);
    close(socket);
    return served;
  }
};

#else

using BoundedServer = httplib::Server;

#endif

}  // namespace vierer::protocol::http

#endif  // VIERER_PROTOCOL_HTTP_BOUNDED_SERVER_H_
