#include "cli/commands/check.h"

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/judge.h"
#include "api/game.h"
#include "api/searcher.h"
#include "cli/batch.h"
#include "cli/output/json.h"
#include "protocol/server/go.h"

namespace vierer::cli {

using analysis::Ruling;

Checked Check(const Entry& entry, const api::Move& move,
              const api::Solution& solution, std::optional<int> max_moves,
              std::optional<double> seconds, api::Searcher& searcher) {
  const api::Game& game = entry.game;
  Checked checked = {.move = move, .judgement = {}};
  if (solution.Conclude() == api::Conclusion::kUnknown) return checked;
  const bool is_win = solution.Conclude() == api::Conclusion::kWin;
  const int lacking = solution.Conclude() == api::Conclusion::kNone
                          ? solution.no_win_within
                          : 0;
  const int asked = std::max(is_win ? solution.moves : lacking,
                             game.record().goal.value_or(0));
  api::Limits limits = entry.limits;
  limits.deadline = seconds ? SecondsFromNow(*seconds)
                            : api::Clock::now() + protocol::kTimeWithoutGoal;
  checked.judgement =
      analysis::Judge(game.state(),
                      {.move = move,
                       .shortest = is_win ? solution.moves : lacking,
                       .longest = max_moves.value_or(asked + analysis::kLeeway),
                       .to_the_end = game.state().IsFinite() && !max_moves,
                       .is_reached = is_win},
                      limits, searcher);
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
