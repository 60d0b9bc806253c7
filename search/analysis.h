// The requests and results of the playing searches (alpha-beta and MCTS), for
// any type of move. Unlike the solver's results, these are estimates.

#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/limits.h"

namespace vierer::search {

enum class Method : uint8_t { kAuto, kAlphaBeta, kMcts };

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;
inline constexpr int kMaxDepth = 120;

// The Elo of the weakest play, in every game.
inline constexpr int kMinElo = 400;
// The highest that any game has.
inline constexpr int kMaxElo = 4400;

// The Elo of each level below the strongest, from the weakest up.
using LevelElos = std::array<int, kStrongestLevel - kWeakestLevel>;

// Each game has its own scale, which begins at kMinElo. It is measured by the
// engine's games against itself.
struct EloScale {
  int max = kMinElo;
  LevelElos levels = {};
};

// The score of a line, for the player to move.
struct Score {
  // Centipawns: 100 multiplies the odds of winning by 1.5.
  int cp = 0;
  // The winner's own turns, if the search sees the end; below zero if the
  // winner is another player. The game may end sooner, unless the line is
  // `exact`.
  std::optional<int> mate = std::nullopt;

  bool operator==(const Score&) const = default;
};

// The score of an end that the search sees; `turns` is its `mate`.
Score MateIn(int turns);

// Whether the mover prefers `a`: the quickest win, then the highest evaluation,
// then the slowest loss.
bool IsBetter(const Score& a, const Score& b);

// The mover's expected result, from 0 to 1. Where draws are rare, it is his
// chance to win.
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
  // In the order of IsBetter(), unless a weak level chooses a worse move. Empty
  // only if the game is over, whatever the limits.
  std::vector<Line<Move>> lines;
  int depth = 0;
  uint64_t nodes = 0;
  Method method = Method::kAuto;  // The search that ran.
};

// With no limit here or in Limits, a search ends only at its maximum depth, or
// when it has found how the game ends.
struct Request {
  bool IsFullStrength() const { return !elo && level >= kStrongestLevel; }

  std::optional<int> depth = std::nullopt;
  std::optional<uint64_t> nodes = std::nullopt;
  // The time at which to stop, unless the best move is unclear. The deadline of
  // Limits still holds.
  std::optional<Clock::time_point> optimum = std::nullopt;
  int lines = 1;
  // At full strength and without a depth, kAuto also uses the book and
  // the solver, in a game that must end.
  Method method = Method::kAuto;
  // A level below the strongest sets limits of its own, makes mistakes on
  // purpose, and puts the move that it chooses first.
  int level = kStrongestLevel;
  uint64_t seed = 0;
  bool book = true;
  // A strength on the game's EloScale, in place of the level. A value outside
  // the scale counts as its nearest end.
  std::optional<int> elo = std::nullopt;
};

// The mover's clock. The time left may be below zero.
struct GameClock {
  std::chrono::milliseconds left{};
  std::chrono::milliseconds increment{};
  std::optional<int> moves_to_go = std::nullopt;
  std::chrono::milliseconds overhead{};  // Lost on each move, in communication.
};

// The time for one move, counted from `go`. It sets Request::optimum and
// Limits::deadline.
struct Budget {
  Clock::duration optimum{};
  Clock::duration maximum{};
};

// Time management. `turns_expected` is how many more turns the mover is likely
// to have.
Budget BudgetFor(const GameClock& clock, int turns_expected);

}  // namespace vierer::search
