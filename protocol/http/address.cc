#include "protocol/http/address.h"

#include <algorithm>
#include <cstddef>
#include <random>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/sockets.h"

namespace vierer::protocol::http {
std::string RandomToken() {
  std::random_device random;
  return absl::StrFormat("%08x%08x%08x%08x", random(), random(), random(),
                         random());
}

absl::StatusOr<Address> Address::Of(const std::optional<std::string>& listen) {
  constexpr char kLoopback[] = "127.0.0.1";
  Address address = {.ip = listen.value_or(kLoopback),
                     .hosts = {},
                     .root = listen ? "/" + RandomToken() + "/" : "/"};
  if (address.ip == "localhost") address.ip = kLoopback;
  const std::optional<std::string> host = base::UrlHost(address.ip);
  if (!host) return base::Error("bad-ip-address", address.ip);
  const bool is_all = *host == "0.0.0.0" || *host == "[::]";
  address.hosts = is_all ? base::NetworkHosts() : std::vector{*host};
  address.hosts.insert(address.hosts.end(), {kLoopback, "[::1]", "localhost"});
  return address;
}

bool Address::IsOwn(absl::string_view host) const {
  // Any port will do, since a tunnel may change it.
  const size_t colon = host.rfind(':');
  if (colon != absl::string_view::npos &&
      std::ranges::all_of(host.substr(colon + 1), absl::ascii_isdigit)) {
    host = host.substr(0, colon);
  }
  return std::ranges::count(hosts, absl::AsciiStrToLower(host)) > 0;
}

std::optional<absl::string_view> Address::Within(absl::string_view path) const {
  if (path.size() < root.size()) return std::nullopt;
  // Compares in constant time, so that timing does not reveal the token.
  int difference = 0;
  for (size_t i = 0; i < root.size(); ++i) difference |= path[i] ^ root[i];
  if (difference != 0) return std::nullopt;
  return path.substr(root.size());
}

std::string Address::Url(int port) const {
  return absl::StrCat("http://", hosts.front(), ":", port, root);
}

}  // namespace vierer::protocol::http
