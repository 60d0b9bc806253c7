// What alpha-beta and MCTS know of GIPF.

#ifndef VIERER_SEARCH_GIPF_GUIDE_H_
#define VIERER_SEARCH_GIPF_GUIDE_H_

#include <cstdint>
#include <span>
#include <vector>

#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "search/analysis.h"
#include "search/guide.h"
#include "search/random.h"
#include "search/root.h"
#include "search/table_store.h"

namespace vierer::gipf {

struct Guide {
  using Game = Gipf;
  using List = std::vector<search::Candidate<Position>>;

  static constexpr bool kRepeats = true;
  static constexpr search::Tuning kTuning = {.aspiration = 30,
                                             .futile_margin = 70,
                                             .futile_depth = 5,
                                             .late_moves = 6,
                                             .late_depth = 4,
                                             .reduction = 50,
                                             .rate_depth = 3,
                                             .history_share = 100,
                                             .exploration = 100,
                                             .prior_spread = 60,
                                             .untried_malus = 10};

  static uint64_t Key(const Position& p) {
    const uint64_t rest = p.my_reserve | (p.their_reserve << 8) |
                          (p.mover << 16) | (static_cast<int>(p.rules) << 17) |
                          (p.i_enter ? 1 << 19 : 0) |
                          (p.they_enter ? 1 << 20 : 0);
    // Two chains, which the processor works on side by side.
    return search::Scramble(search::Scramble(p.mine) + p.gipfs) ^
           search::Scramble(search::Scramble(~p.theirs) + rest);
  }
  static int Evaluate(const Position& position, Player player);
  static bool WinsAtOnce(const Position& position);
  static bool IsUrgent(const Position& position);
  static void Candidates(const Position& position, List& list);
  // Those that capture, and any row for a player whose reserve is running out.
  static void LoudMoves(const Position& position, List& list);
  static int Rate(const Position& position, const Position& move);
  // Random play says little in GIPF, so there are no playouts.
  static void Estimate(Position& position, search::Random& random,
                       std::span<float> chances);
  static int Cost(const Position& /*position*/) { return 1; }
};
static_assert(search::Guide<Guide>);

search::Analysis<Position> Analyse(const Position& position,
                                   const search::Job<Position>& job,
                                   search::TableStore& store);

// The mover's own, for sharing out his time.
int TurnsExpected(const Position& position);

}  // namespace vierer::gipf

#endif  // VIERER_SEARCH_GIPF_GUIDE_H_
