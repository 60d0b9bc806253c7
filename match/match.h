// A match between engines, from its first game or from where it was left.

#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "match/openings.h"
#include "match/plan.h"
#include "match/standing.h"

namespace vierer::match {

struct Summary {
  Standing standing;  // Of all games in the folder.
  int resumed = 0;    // Games from earlier runs.
  std::string folder = {};
  // All games were played, or the SPRT has decided.
  bool complete = false;
  // The error that aborted the match. The stop token is no error.
  absl::Status error = {};
};

// Each start must have one seat for each engine, and must not be over.
// `on_progress` is called at the start and after each game, one call at a
// time. An error means that the folder cannot be used.
absl::StatusOr<Summary> RunMatch(
    const Plan& plan, const Starts& starts, const std::stop_token& stop,
    const std::function<void(const Standing&)>& on_progress);

}  // namespace vierer::match
