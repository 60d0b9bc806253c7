// What alpha-beta and MCTS are told of a game, beyond its rules.

#ifndef VIERER_SEARCH_COMMON_GUIDE_H_
#define VIERER_SEARCH_COMMON_GUIDE_H_

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "engine/game.h"

namespace vierer::search {

// Evaluations are in the unit of Score::centi, and stay within this.
inline constexpr int kMaxCp = 10'000;
// So many of them multiply the odds of winning by e.
inline constexpr float kCpPerLogit = 250;

// The playing searches try at most so many moves of one position. Only composed
// ones have more.
inline constexpr size_t kMaxCandidates = 4096;

template <typename Move>
struct Candidate {
  Move move;
  int order = 0;  // A first guess at its worth.
  // Tells it from the other moves of its position, nearly always. Moves whose
  // low bytes agree should be alike in any position.
  uint16_t tag = 0;
  bool tactical = false;    // It upsets the evaluation, as a capture does.
  bool allows_win = false;  // If set, the next player can then win at once.
};

// How the searches are set for one game. A depth of zero turns a cut-off off.
struct Tuning {
  int aspiration = 30;  // Half the first window.
  // A position this far ahead, for each ply of depth, is not searched.
  int futility_margin = 0;
  int futility_depth = 0;
  // Quiet moves are dropped after `late_move_count` + depth * depth.
  int late_move_count = 0;
  int late_move_depth = 0;
  int reduction = 0;  // Hundredths of ln(depth) * ln(moves tried).
  // Hundredths of a ply less for each factor of e, where RateAll gives each
  // move the logarithm of its chance to be the best, in hundredths.
  int policy_reduction = 0;
  int rate_depth = 0;      // From this depth on, moves are ordered by Rate().
  int history_weight = 0;  // The most that its history adds to a move's order.

  int exploration = 100;  // MCTS, in hundredths.
  int prior_temperature =
      100;                // So much Rate() multiplies a move's prior by e.
  int fpu_reduction = 0;  // Hundredths of a win, against the siblings' mean.
};

// The hooks. All but Key require a game that is not over.
//
//   Key         a hash of the position and of all that it is played on
//   Evaluate    how it stands for a player, against the others
//   WinsAtOnce  if true, the mover has a move that wins
//   IsThreatened    the evaluation means nothing until the mover has met a
//   threat Candidates  appends every move; one may come twice. Of
//   kMaxCandidates or
//               more it gives that many, each once, and a win at once if any.
//   TacticalMoves   appends the loud ones
//   Rate        a move's worth, with more care than Candidate::order
//   Estimate    each player's chance, by a playout or otherwise
//   Cost        the work of one node, where a quick game's is 1
//
// Each thread has its own copy of the guide, so Evaluate, Rate and Estimate may
// keep notes in it.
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

// Whether the position may have more moves than Candidates has listed. Then it
// is not lost just because all of these lose.
template <typename Move>
bool MayBeTruncated(const std::vector<Candidate<Move>>& moves) {
  return moves.size() >= kMaxCandidates;
}

// Sets the order of the moves that hand no win. A guide that can rate them all
// at once says so with a RateAll of its own. A list so long that this would
// hold up a stop keeps its first guesses.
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

// A move that wins at once, in a game that is not over. A guide that can find
// one without trying all has a WinningMove of its own.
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

template <Game G>
Player NextPlayer(const typename G::Position& position) {
  const int next = G::Mover(position) + 1;
  return static_cast<Player>(next == G::Players(position) ? 0 : next);
}

}  // namespace vierer::search

#endif  // VIERER_SEARCH_COMMON_GUIDE_H_
