// The hooks through which alpha-beta and MCTS learn about a game beyond its
// rules: evaluation, move ordering and search parameters. A type that has them
// is a *guide*.

#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"

namespace vierer::search {

// Evaluations are in the unit of Score::cp, from -kMaxCp to kMaxCp.
inline constexpr int kMaxCp = 10'000;
// This many cp multiply the odds of winning by e.
inline constexpr float kCpPerLogit = 250;

// The playing searches try at most this many moves of one position. Only
// composed ones have more.
inline constexpr size_t kMaxCandidates = 4096;

template <typename Move>
struct Candidate {
  Move move;
  int order = 0;  // For move ordering: higher is tried first.
  // Identifies the move within its position, nearly always. The history
  // heuristic uses the low byte, which should be equal for similar moves.
  uint16_t tag = 0;
  bool tactical = false;  // It changes the evaluation much, as a capture does.
  bool allows_win = false;  // If set, the next player can then win at once.
};

// The search parameters of one game. A depth of zero turns that pruning off.
struct Tuning {
  int aspiration = 30;  // Half the width of the first aspiration window.
  // Reverse futility pruning: up to this depth, a node is not searched if its
  // evaluation is above beta by the margin for each ply of depth.
  int futility_depth = 0;
  int futility_margin = 0;
  // The share of that margin which its value keeps, in hundredths.
  int futility_kept = 0;
  // Delta pruning: quiescence search tries no move if the evaluation is so far
  // below alpha.
  int delta_margin = 2 * kMaxCp;
  // Late move pruning: up to this depth, no quiet move is tried after
  // `late_move_count` + depth * depth moves. The first quiet move that is
  // pruned, for any reason, ends the list, and so prunes later captures too.
  int late_move_depth = 0;
  int late_move_count = 0;

  // Late move reductions, in hundredths of ln(depth) * ln(moves tried).
  int reduction = 0;
  int root_reduction = 0;
  // And in hundredths of a ply for each 100 that a root move's Rate() is below
  // the highest.
  int root_lag_reduction = 0;
  // They are less by these, in hundredths of a ply.
  int pv_relief = 100;
  int tactical_relief = 10'000;
  int least_depth = 1;  // No reduction goes below it.

  // These require that RateAll() gives each move the logarithm of its
  // probability, in hundredths. Its negative is the move's *surprise*.
  //
  // A further reduction, in hundredths of a ply for each 100 of surprise above
  // the usual.
  int policy_reduction = 0;
  int usual_surprise = 0;
  // A move is pruned above this surprise, plus the step for each ply of depth.
  int pruned_surprise = 2 * kMaxCp;
  int pruned_surprise_step = 0;
  // What an evaluation 100 below alpha adds to the surprise of all moves.
  int deficit_weight = 0;

  int rate_depth = 0;      // From this depth on, moves are ordered by Rate().
  int history_weight = 0;  // The most that its history adds to a move's order.

  int exploration = 100;  // The exploration constant of PUCT, in hundredths.
  // A Rate() that is higher by this multiplies a move's prior by e.
  int prior_temperature = 100;
  // First play urgency: an unvisited move counts as the mean of its siblings
  // less this, in hundredths of a win.
  int fpu_reduction = 0;
};

// The hooks. All but Key require a game that is not over.
//
//   Key            a hash of the position, its board included
//   Evaluate       the static evaluation for one player, against the others
//   WinsAtOnce     if true, the mover has a move that wins
//   IsThreatened   like being in check: the mover must answer a threat before
//                  the evaluation means anything
//   Candidates     appends every move; one may come twice. If there are
//                  kMaxCandidates or more, it gives that many, each once, and
//                  among them a win at once if there is one.
//   TacticalMoves  appends the moves for quiescence search
//   Rate           for move ordering; slower and better than Candidate::order
//   Estimate       each player's chance at a leaf of MCTS, as by a playout
//   Cost           the work of one node, where that of a quick game is 1
//
// Each thread has its own copy of the guide, so Evaluate, Rate and Estimate may
// keep caches in it.
template <typename K, typename G = K::Game>
concept Guide =
    Game<G> && std::equality_comparable<typename G::Move> &&
    requires(K guide, const G::Position& position, G::Position& scratch,
             const G::Move& move, Player player, base::Random& random,
             std::vector<Candidate<typename G::Move>>& list,
             std::span<float> chances) {
      { K::kTuning } -> std::convertible_to<Tuning>;
      { K::kRepeats } -> std::convertible_to<bool>;  // Positions can recur.
      { K::Key(position) } -> std::same_as<uint64_t>;
      { guide.Evaluate(position, player) } -> std::same_as<int>;
      { K::WinsAtOnce(position) } -> std::same_as<bool>;
      { K::IsThreatened(position) } -> std::same_as<bool>;
      K::Candidates(position, list);
      K::TacticalMoves(position, list);
      { guide.Rate(position, move) } -> std::same_as<int>;
      guide.Estimate(scratch, random, chances);
      { K::Cost(position) } -> std::same_as<int>;
    };

// Optional hooks: faster versions of the functions below. A guide that has one
// asserts its concept, so that a misspelt name does not compile.
template <typename K, typename G = K::Game>
concept RatesAllMoves =
    requires(K guide, const G::Position& position,
             std::vector<Candidate<typename G::Move>>& list) {
      guide.RateAll(position, list);
    };
template <typename K, typename G = K::Game>
concept FindsWinningMove = requires(const G::Position& position) {
  { K::WinningMove(position) } -> std::same_as<std::optional<typename G::Move>>;
};

// A guide that is being tuned has parameters of its own.
template <Guide K>
const Tuning& TuningOf(const K& guide) {
  if constexpr (requires { guide.tuning; }) {
    return guide.tuning;
  } else {
    return K::kTuning;
  }
}

// True if the position may have more moves than Candidates() has listed. Then
// it is not lost just because all of these lose.
template <typename Move>
bool MayBeTruncated(const std::vector<Candidate<Move>>& moves) {
  return moves.size() >= kMaxCandidates;
}

// Sets the order of the moves that do not allow a win at once. A very long list
// keeps the order it has, since rating it would delay a stop.
template <Guide K, typename G = K::Game>
void RateAll(K& guide, const typename G::Position& position,
             std::vector<Candidate<typename G::Move>>& moves) {
  constexpr size_t kMaxRated = 1024;
  if (moves.size() > kMaxRated) return;
  if constexpr (RatesAllMoves<K>) {
    guide.RateAll(position, moves);
  } else {
    for (auto& each : moves) {
      if (!each.allows_win) each.order = guide.Rate(position, each.move);
    }
  }
}

// A move that wins at once. Requires a game that is not over.
template <Guide K, typename G = K::Game>
std::optional<typename G::Move> WinningMove(typename G::Position& position) {
  if constexpr (FindsWinningMove<K>) {
    return K::WinningMove(position);
  } else {
    const Outcome win = Outcome::WinFor(G::Mover(position));
    for (const typename G::Move& move : MovesOf<G>(position)) {
      if (WithMove<G>(position, move, G::OutcomeOf) == win) return move;
    }
    return std::nullopt;
  }
}

}  // namespace vierer::search
