// What the searches that play are asked, and what they answer, for any type of
// move. Unlike the solver's answers, these are opinions.

#ifndef VIERER_SEARCH_ANALYSIS_H_
#define VIERER_SEARCH_ANALYSIS_H_

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/limits.h"

namespace vierer::search {

enum class Method : uint8_t { kAuto, kAlphaBeta, kMcts };

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;
inline constexpr int kMaxDepth = 120;

// How a line stands for the mover.
struct Score {
  // 100 multiplies the odds of winning by 1.5.
  int cp = 0;
  // The winner's own turns, if the search sees the end; below zero if the
  // winner is another player. The game may end sooner, unless the line is
  // `exact`.
  std::optional<int> mate = std::nullopt;

  bool operator==(const Score&) const = default;
};

// Whether the mover prefers `a`: the quickest win, then the highest evaluation,
// then the slowest loss.
bool IsBetter(const Score& a, const Score& b);

// The share of the game's one point that the mover may expect: his chance to
// win, where draws are rare.
double ChanceOf(const Score& score, int players);

template <typename Move>
struct Line {
  Score score;
  int depth = 0;
  std::vector<Move> moves;  // At least one.
  // The solver has shown that no move of a later line has a better result. A
  // score of zero is then a draw.
  bool proved = false;
  // The result after the first move is proved, and so is its length. Otherwise
  // `score.mate` is only the most turns that the winner needs.
  bool exact = false;
};

template <typename Move>
struct Analysis {
  // In the order of IsBetter(), unless a level errs on purpose. Empty only if
  // the game is over, whatever the limits.
  std::vector<Line<Move>> lines;
  int depth = 0;
  uint64_t nodes = 0;
  Method method = Method::kAuto;  // The search that ran.
};

// With no limit here or in Limits, a search ends only when it has nothing more
// to learn.
struct Request {
  std::optional<int> depth = std::nullopt;
  std::optional<uint64_t> nodes = std::nullopt;
  // When to stop if nothing calls for more. The deadline of Limits still holds.
  std::optional<Clock::time_point> optimum = std::nullopt;
  int lines = 1;
  // At the strongest level and without a depth, kAuto also uses the book and
  // the solver, in a game that must end.
  Method method = Method::kAuto;
  // Below the strongest, a level sets limits of its own, errs on purpose, and
  // puts the move of its choice first.
  int level = kStrongestLevel;
  uint64_t seed = 0;
};

// The mover's clock. The time left may be below zero.
struct GameClock {
  std::chrono::milliseconds left{};
  std::chrono::milliseconds increment{};
  std::optional<int> moves_to_go = std::nullopt;
  std::chrono::milliseconds overhead{};  // Lost on each move, in transit.
};

// For Request::aim and Limits::deadline, counted from the `go`.
struct Budget {
  Clock::duration optimum{};
  Clock::duration maximum{};
};

// `turns_expected` are the mover's own, to the game's end.
Budget BudgetFor(const GameClock& clock, int turns_expected);

}  // namespace vierer::search

#endif  // VIERER_SEARCH_ANALYSIS_H_
