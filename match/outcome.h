// How one game of a match ended.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace vierer::match {

enum class ForfeitReason : uint8_t { kCrash, kHang, kTime, kFlood, kIllegal };

// In the order of ForfeitReason.
inline constexpr std::array<const char*, 5> kForfeitReasonNames = {
    "crash", "hang", "time", "flood", "illegal"};

inline const char* NameOf(ForfeitReason reason) {
  return kForfeitReasonNames[static_cast<size_t>(reason)];
}

// A forfeit ends the game. With two seats the opponent wins. With more, the
// other seats share the point as a draw.
struct Forfeit {
  int seat = 0;
  ForfeitReason reason = ForfeitReason::kCrash;
  std::string cause;  // One line of ASCII.

  bool operator==(const Forfeit&) const = default;
};

// A draw has neither a winner nor a forfeit.
struct Outcome {
  std::optional<int> winner = std::nullopt;  // A seat.
  std::optional<Forfeit> forfeit = std::nullopt;

  static Outcome Forfeited(Forfeit forfeit, int seats);

  // "draw", "win 2" or "crash 1 CAUSE", with seats counted from 1.
  std::string Text() const;
  static std::optional<Outcome> Parse(absl::string_view written, int seats);

  bool operator==(const Outcome&) const = default;
};

}  // namespace vierer::match
