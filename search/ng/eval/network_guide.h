// The guide for two players on a small board, with a network to rate positions
// and to order moves.

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/shapes.h"
#include "search/common/estimates.h"
#include "search/common/eval_cache.h"
#include "search/common/guide.h"
#include "search/common/odds.h"
#include "search/common/order_cache.h"
#include "search/ng/eval/network/evaluator.h"
#include "search/ng/eval/network/inputs.h"
#include "search/ng/eval/network/weights.h"
#include "search/ng/eval/small_board_guide.h"

namespace vierer::ng {

class NetworkGuide : public SmallBoardMoves<TwoWordShaped> {
 public:
  static constexpr search::Tuning kTuning = {.aspiration = 28,
                                             .futility_depth = 10,
                                             .futility_margin = 52,
                                             .futility_kept = 82,
                                             .reduction = 139,
                                             .root_reduction = 110,
                                             .root_lag_reduction = 28,
                                             .pv_relief = 78,
                                             .policy_reduction = 75,
                                             .usual_surprise = 111,
                                             .pruned_surprise = 395,
                                             .pruned_surprise_step = 42,
                                             .deficit_weight = 75,
                                             .rate_depth = 1,
                                             .history_weight = 112,
                                             .exploration = 60,
                                             .prior_temperature = 150,
                                             .fpu_reduction = 0};

  // The weights must outlive it.
  explicit NetworkGuide(const network::Weights& weights)
      : evaluator_(weights) {}

  int Evaluate(const Position& state, Player player) {
    const int cp = eval_cache_.Of(state.key, [&] { return Run(state); });
    return player == state.mover ? cp : -cp;
  }

  int Rate(const Position& state, Cell move) {
    if ((state.threats[state.mover] >> move & 1) != 0) return search::kMaxCp;
    if (latest_ != state.key) Run(state);
    return std::clamp(evaluator_.LogitOf(move), -search::kMaxCp / 2,
                      search::kMaxCp / 2);
  }

  void RateAll(const Position& state, List& list) {
    const auto safe =
        std::ranges::count(list, false, &search::Candidate<Cell>::allows_win);
    if (safe <= 1) return;
    order_cache_.Fill(state.key, list, [&] {
      for (auto& each : list)
        each.order = each.allows_win ? -search::kMaxCp : Rate(state, each.move);
      search::NormaliseLogits(list);
    });
  }

  // The network has not learnt positions in which a threat can be played, so
  // those are played out first.
  void Estimate(Position state, base::Random& random,
                std::span<float> chances) {
    while (!state.outcome.IsOver() && !network::IsQuiet(state))
      Game::Play(state, First(PlayoutMove(state, random)));
    if (state.outcome.IsOver()) {
      search::ChancesOf(state.outcome, chances);
    } else {
      search::ChancesByEvaluation(*this, state, chances);
    }
  }

 private:
  int Run(const Position& state) {
    latest_ = state.key;
    return evaluator_.Evaluate(network::Inputs::Of(state));
  }

  network::Evaluator evaluator_;
  std::optional<uint64_t> latest_;  // The key of the evaluator's position.
  search::EvalCache eval_cache_;
  search::OrderCache<12> order_cache_;
};
static_assert(search::Guide<NetworkGuide> &&
              search::RatesAllMoves<NetworkGuide>);

}  // namespace vierer::ng
