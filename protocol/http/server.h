// The HTTP bridge: it serves the page, and carries its protocol lines.
// docs/programmers/http.md has the routes.

#pragma once

#include <optional>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "protocol/server/options.h"

namespace vierer::protocol::http {

struct Settings {
  std::optional<std::string> listen;  // Without it, loopback and no token.
  std::optional<int> port;            // Zero for any.
  Allowance allowance;                // For each engine.
};

// Calls `on_ready` once the page can be opened. Returns only if it fails.
absl::Status Serve(const Settings& settings,
                   absl::FunctionRef<void(const std::string& url)> on_ready);

}  // namespace vierer::protocol::http
