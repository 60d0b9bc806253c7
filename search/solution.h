// What the solver is asked, and what it answers, for any type of move.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/limits.h"

namespace vierer::search {

enum class Keys : uint8_t { kAll, kOne, kNone };

// A composed position can have hundreds of thousands of keys or defences. So
// many are listed, and the others only counted.
inline constexpr size_t kMaxListed = 1000;

struct Progress {
  int moves = 0;           // The length being tried.
  size_t first_moves = 0;  // Zero if they are not tried one by one.
  size_t decided = 0;      // Of those first moves.
  uint64_t nodes = 0;
  bool loss = false;  // The length is that of the opponent's win.
  bool keys = false;  // The result is known, and its keys are being sought.
};

struct Task {
  std::optional<int> max_moves = std::nullopt;
  Keys keys = Keys::kAll;
  // Called thousands of times a second, on the thread that called the solver.
  std::function<void(const Progress&)> on_progress = nullptr;
  // Asks only who wins, not how soon. The keys are then all moves that keep the
  // result, and there is no line. It is ignored in a game that may never end.
  bool weak = false;
  // What the opening book has proved is not proved again.
  bool book = false;
};

// For the mover, against best play, from worst to best.
enum class Result : uint8_t { kLoss, kDraw, kWin };

// The true result is neither worse than `lower` nor better than `upper`.
struct ResultBounds {
  bool IsExact() const { return lower == upper; }
  // True if that result is proved.
  bool operator==(Result result) const { return IsExact() && lower == result; }
  bool operator==(const ResultBounds&) const = default;

  Result lower = Result::kLoss;
  Result upper = Result::kWin;
};

// Why the solver stopped.
enum class Stop : uint8_t {
  kGameOver,  // There was nothing to search.
  kSolved,    // It has the result, and the length, keys and line asked for.
  kNoWin,     // Only the mover's win was asked for, and it is ruled out.
  // The answer is not complete:
  kDepthLimit,  // The prover goes no deeper.
  kTimeLimit,
  kInterrupted,
};

// Requires that the limits are reached.
inline Stop StopAt(const Limits& limits) {
  return limits.stop.stop_requested() ? Stop::kInterrupted : Stop::kTimeLimit;
}

// The answer in one word, as `solve` prints it.
enum class Conclusion : uint8_t { kWin, kLoss, kDraw, kNone, kUnknown, kOver };

// What the solver has proved. All of it holds, wherever the search stopped.
// Lengths count one player's own turns.
struct Findings {
  bool IsComplete() const { return stop < Stop::kDepthLimit; }
  bool HasExactLength() const { return result.IsExact() && min_moves == moves; }

  // A result counts only together with its length, if that was asked for.
  Conclusion Conclude() const {
    if (stop == Stop::kGameOver) return Conclusion::kOver;
    if (stop == Stop::kNoWin) return Conclusion::kNone;
    if (!result.IsExact() || (min_moves && !HasExactLength())) {
      return Conclusion::kUnknown;
    }
    if (result == Result::kDraw) return Conclusion::kDraw;
    return result == Result::kWin ? Conclusion::kWin : Conclusion::kLoss;
  }

  bool operator==(const Findings&) const = default;

  ResultBounds result = {};
  // The mover cannot force a win within so many turns.
  int no_win_within = 0;
  // In a proved win or loss, the winner needs at least `min_moves` and at most
  // `moves`. Otherwise both are 0. A weak search seeks no lower bound.
  std::optional<int> min_moves = 0;
  int moves = 0;
  Stop stop = Stop::kSolved;
};

template <typename Move>
struct Solution : Findings {
  std::vector<Move> keys = {};
  std::vector<Move> line = {};  // From the first key, to the game's end.
  size_t keys_omitted = 0;      // This many more were found than `keys` lists.
  uint64_t nodes = 0;
  // Pascal Pons' score, for two players on a plain rectangle.
  std::optional<int> score = std::nullopt;
};

// One defence, and the attacker's quickest answer to it.
template <typename Move>
struct Answer {
  Move defence;
  // None if the defence ends the game, or another defender moves next.
  std::optional<Move> answer = std::nullopt;
  int moves = 0;  // The attacker's turns to the win, the answer among them.
  // In the last of a list: this many more defences are left out, none longer.
  size_t omitted = 0;
};

// Whether a defender can hold out for longer than the attacker claims.
template <typename Move>
struct Refutation {
  bool decided = false;  // If not, a limit came first.
  std::optional<Move> defence = std::nullopt;
};

struct PerftCount {
  uint64_t sequences = 0;
  bool complete = true;  // If not, a limit came first and there are more.
};

}  // namespace vierer::search
