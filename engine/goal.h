// What a problem asks of the player to move.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace vierer {

enum class Aim : uint8_t {
  kWin,
  kBestMove,     // A win, or else the draw or the longest defence.
  kSurvive,      // The opponent has no win within his next turns.
  kOnlyDefence,  // The same, for as many turns as leave one move.
  kCapture,      // Of a GIPF piece. A win counts too.
};

constexpr bool IsDefensive(Aim aim) {
  return aim == Aim::kSurvive || aim == Aim::kOnlyDefence;
}

struct Goal {
  bool operator==(const Goal&) const = default;

  Aim aim = Aim::kWin;
  // One player's turns. kSurvive and kCapture have them, and kWin may.
  std::optional<int> moves = std::nullopt;
};

// As a file has it: "win in 6", "only defence".
std::string GoalText(const Goal& goal);

}  // namespace vierer
