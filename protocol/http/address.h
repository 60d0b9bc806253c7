// Where the server listens, and which host names it accepts.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::protocol::http {

// 128 random bits, as letters and digits.
std::string RandomToken();

struct Address {
  // Without `listen`, the loopback address. With it, that IP address, and every
  // path must begin with a random token.
  static absl::StatusOr<Address> Of(const std::optional<std::string>& listen);

  // Whether a Host header names this server. Any other name could be a DNS
  // rebinding attack.
  bool IsOwn(absl::string_view host) const;
  // What follows `root` in `path`. Nothing if the token is wrong.
  std::optional<absl::string_view> Within(absl::string_view path) const;
  std::string Url(int port) const;

  std::string ip;
  std::vector<std::string> hosts;  // As in a URL. Url() uses the first.
  std::string root;                // "/", or "/TOKEN/".
};

}  // namespace vierer::protocol::http
