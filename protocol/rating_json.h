// A person's rating as JSON: as the front ends store it, and for `query
// rating`.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "analysis/player_rating.h"
#include "api/state.h"

namespace vierer::protocol {

std::string WriteRating(const analysis::PlayerRating& rating);
absl::StatusOr<analysis::PlayerRating> ReadRating(absl::string_view text);

// Takes JSON, and gives JSON.
absl::StatusOr<std::string> AnswerRating(const api::State& state,
                                         absl::string_view argument);

}  // namespace vierer::protocol
