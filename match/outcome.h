// How one game of a match ended.

#ifndef VIERER_MATCH_OUTCOME_H_
#define VIERER_MATCH_OUTCOME_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace vierer::match {

enum class Offence : uint8_t { kCrash, kHang, kTime, kFlood, kIllegal };

// In the order of Offence.
inline constexpr std::array<const char*, 5> kOffenceNames = {
    "crash", "hang", "time", "flood", "illegal"};

inline const char* NameOf(Offence offence) {
  return kOffenceNames[static_cast<size_t>(offence)];
}

// It ends the game. The other seats share the point: one alone has won, and
// several have drawn.
struct Forfeit {
  int seat = 0;
  Offence offence = Offence::kCrash;
  std::string cause;  // One line of ASCII.

  bool operator==(const Forfeit&) const = default;
};

// A draw has neither.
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

#endif  // VIERER_MATCH_OUTCOME_H_
