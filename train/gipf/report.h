// The results of one generation: its losses and its match.

#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>

namespace vierer::train {

struct FitReport {
  int64_t positions = 0;
  double value_loss_taught = 0;
  // These two are on positions that were held out.
  double value_loss = 0;
  double policy_loss = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FitReport, positions, value_loss_taught,
                                   value_loss, policy_loss)

// Against the champion, with equal nodes.
struct MatchResult {
  int games = 0;
  double elo = 0;
  double elo_error = 0;

  bool Promotes() const { return elo > 0; }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MatchResult, games, elo, elo_error)

struct Report {
  FitReport fit;
  MatchResult result;
};

}  // namespace vierer::train
