// GIPF's guide, with a network to rate positions and to order moves.

#pragma once

#include <span>

#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"
#include "search/common/estimates.h"
#include "search/common/eval_cache.h"
#include "search/common/guide.h"
#include "search/common/odds.h"
#include "search/gipf/eval/guide.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"

namespace vierer::gipf {

class NetworkGuide : public MoveGuide {
 public:
  static constexpr search::Tuning kTuning = {.aspiration = 12,
                                             .futility_depth = 5,
                                             .futility_margin = 31,
                                             .futility_kept = 36,
                                             .delta_margin = 238,
                                             .late_move_depth = 4,
                                             .late_move_count = 5,
                                             .reduction = 36,
                                             .root_reduction = 65,
                                             .pv_relief = 18,
                                             .tactical_relief = 64,
                                             .least_depth = 0,
                                             .policy_reduction = 71,
                                             .usual_surprise = 219,
                                             .pruned_surprise = 264,
                                             .pruned_surprise_step = 67,
                                             .deficit_weight = 118,
                                             .rate_depth = 1,
                                             .exploration = 35,
                                             .prior_temperature = 150,
                                             .fpu_reduction = 0};

  // The weights must outlive it.
  explicit NetworkGuide(const network::AnyWeights& weights)
      : evaluator_(weights) {}

  int Evaluate(const Position& position, Player player) {
    const int cp = eval_cache_.Of(Key(position), [&] {
      return EvaluateAfterRemovals(
          position, position.mover,
          [this](const Position& ready) { return evaluator_.Evaluate(ready); });
    });
    return player == position.mover ? cp : -cp;
  }

  int Rate(const Position& position, const Position& move) {
    return RateByEvaluation(*this, position, move);
  }

  void RateAll(const Position& position, List& list) {
    // The policy has not learnt which kind of piece to enter.
    if (position.i_enter) {
      for (auto& each : list) each.order = Rate(position, each.move);
    } else {
      RateByPolicy(position, list);
    }
    search::NormaliseLogits(list);
  }

  void Estimate(Position& position, base::Random& /*random*/,
                std::span<float> chances) {
    search::ChancesByEvaluation(*this, position, chances);
  }

 private:
  // The policy rates the push. Candidate::order decides between the removals
  // after one push.
  void RateByPolicy(const Position& position, List& list) {
    ForEachStart(position, [&](const Position& ready) {
      const network::Policy policy = evaluator_.PolicyOf(ready);
      for (auto& each : list) {
        each.order = policy[PushOf(each)] + (each.order / 4);
      }
      return kStop;
    });
  }

  network::Evaluator evaluator_;
  search::EvalCache eval_cache_;
};
static_assert(search::Guide<NetworkGuide> &&
              search::RatesAllMoves<NetworkGuide>);

}  // namespace vierer::gipf
