// Reads and writes the text of files, for `query parse` and `query file`.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/language.h"

namespace vierer::protocol {

// Both take JSON, and give JSON.
absl::StatusOr<std::string> ParseFile(absl::string_view argument,
                                      base::Language language);
absl::StatusOr<std::string> WriteFile(const api::Game& game,
                                      absl::string_view argument);

}  // namespace vierer::protocol
