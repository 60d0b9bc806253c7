#include "cli/commands/check.h"

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/judge.h"
#include "api/game.h"
#include "api/tables.h"
#include "cli/batch.h"
#include "cli/output/json.h"
#include "protocol/server/go.h"

namespace vierer::cli {

using analysis::Ruling;

Checked Check(const Entry& entry, const api::Move& move,
              const api::Solution& solution, std::optional<int> max_moves,
              std::optional<double> seconds, api::Tables& tables) {
  const api::Game& game = entry.game;
  Checked checked = {.move = move, .judgement = {}};
  if (solution.result == api::Result::kUnknown) return checked;
  // After a loss or a draw, `moves` is not a length that the mover lacks.
  const bool is_win = solution.result == api::Result::kWin;
  const int lacking =
      solution.result == api::Result::kNone ? solution.moves : 0;
  const int asked =
      std::max(is_win ? solution.moves : lacking, game.Goal().value_or(0));
  api::Limits limits = entry.limits;
  limits.deadline = seconds ? SecondsFromNow(*seconds)
                            : api::Clock::now() + protocol::kTimeWithoutGoal;
  checked.judgement =
      analysis::Judge(game,
                      {.move = move,
                       .shortest = is_win ? solution.moves : lacking,
                       .longest = max_moves.value_or(asked + analysis::kLeeway),
                       .to_the_end = game.IsFinite() && !max_moves,
                       .is_reached = is_win},
                      limits, tables);
  return checked;
}

Json CheckJson(const Checked& checked) {
  constexpr std::array kNames = {"key", "slower", "none", "unknown"};
  const analysis::Judgement& judgement = checked.judgement;
  Json json = MoveJson(checked.move);
  json["verdict"] = kNames[static_cast<int>(judgement.ruling)];
  json["moves"] = judgement.never ? Json() : Json(judgement.moves);
  json["defence"] = judgement.defence ? MoveJson(*judgement.defence) : Json();
  return json;
}

}  // namespace vierer::cli
