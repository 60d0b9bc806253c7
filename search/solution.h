// What the solver is asked, and what it answers, for any type of move.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/goal.h"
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
  // The aim's turns, or the most of them to try. Without it, a search for a win
  // looks for the opponent's too, if two play.
  std::optional<int> max_moves = std::nullopt;
  Keys keys = Keys::kAll;
  // Called thousands of times a second, on the thread that called the solver.
  std::function<void(const Progress&)> on_progress = nullptr;
  // Asks only who wins, not how soon. The keys are then all moves that keep the
  // result, and there is no line. It is ignored in a game that may never end.
  bool weak = false;
  // What the opening book has proved is not proved again.
  bool book = true;
  // It must fit the game, as a goal that was read does.
  Aim aim = Aim::kWin;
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
  kNoWin,     // The mover's aim is ruled out, and no more was asked.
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
enum class Conclusion : uint8_t {
  kWin,
  kLoss,
  kDraw,
  kNone,
  kUnknown,
  kOver,
  kHolds,
  kCaptures,
};

// What is proved of an aim that is no win.
struct AimFindings {
  bool operator==(const AimFindings&) const = default;

  Aim aim = Aim::kSurvive;
  bool is_reached = false;
  // The turns that the keys survive, or the fewest in which they capture. If
  // the aim is not reached, the turns for which it is ruled out.
  int moves = 0;
};

// What the solver has proved. All of it holds, wherever the search stopped.
// Lengths count one player's own turns.
struct Findings {
  bool IsComplete() const { return stop < Stop::kDepthLimit; }
  bool HasExactLength() const { return result.IsExact() && min_moves == moves; }

  // A result counts only together with its length, if that was asked for.
  Conclusion Conclude() const {
    if (stop == Stop::kGameOver) return Conclusion::kOver;
    if (stop == Stop::kNoWin) return Conclusion::kNone;
    if (other_aim) {
      if (!other_aim->is_reached) return Conclusion::kUnknown;
      return IsDefensive(other_aim->aim) ? Conclusion::kHolds
                                         : Conclusion::kCaptures;
    }
    if (!result.IsExact() || (min_moves && !HasExactLength())) {
      return Conclusion::kUnknown;
    }
    if (result == Result::kDraw) return Conclusion::kDraw;
    return result == Result::kWin ? Conclusion::kWin : Conclusion::kLoss;
  }

  // False if the aim is only ruled out, or still open.
  bool HasAnswer() const {
    return Conclude() != Conclusion::kNone &&
           Conclude() != Conclusion::kUnknown;
  }
  // Whether the mover wins or captures, whichever was asked.
  bool Succeeds() const {
    return Conclude() == Conclusion::kWin ||
           Conclude() == Conclusion::kCaptures;
  }
  // The number that goes with the conclusion.
  int Length() const {
    if (other_aim) return other_aim->moves;
    return HasAnswer() ? moves : no_win_within;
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
  std::optional<AimFindings> other_aim = std::nullopt;
};

// A win or loss that takes exactly `moves` of the winner's turns.
inline Findings Decided(Result result, int moves, int no_win_within) {
  return {.result = {result, result},
          .no_win_within = no_win_within,
          .min_moves = moves,
          .moves = moves};
}

template <typename Move>
struct Solution : Findings {
  std::vector<Move> keys = {};
  std::vector<Move> line = {};  // From the first key, to the game's end.
  size_t keys_omitted = 0;      // This many more were found than `keys` lists.
  uint64_t nodes = 0;
  // Pascal Pons' score, for two players on a plain rectangle.
  std::optional<int> score = std::nullopt;
  // If the conclusion is unknown: moves that are proved to lose all the same.
  std::vector<Move> losers = {};
};

// What is proved for the mover if he makes this move, which counts among his
// turns. Without a result, neither side wins within `no_win_within`.
template <typename Move>
struct MoveValue : Findings {
  Move move;
  std::optional<int> score = std::nullopt;
};

template <typename Move>
struct MoveValues {
  std::vector<MoveValue<Move>> values;
  uint64_t nodes = 0;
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
  std::vector<Move> duals = {};  // The other answers that are as quick.
};

// The moves with which a defender holds out for longer than the attacker
// claims.
template <typename Move>
struct Refutation {
  bool decided = false;  // If not, a limit came first, and there may be more.
  std::vector<Move> defences = {};
};

struct PerftCount {
  uint64_t sequences = 0;
  bool complete = true;  // If not, a limit came first and there are more.
};

}  // namespace vierer::search
