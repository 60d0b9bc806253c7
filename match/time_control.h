// How long an engine may think, and its clock in one game.

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::match {

using Milliseconds = std::chrono::milliseconds;

// From 0.001 to a million, or also 0 if `may_be_zero`.
absl::StatusOr<Milliseconds> ParseSeconds(absl::string_view seconds,
                                          bool may_be_zero = false);

struct TimeControl {
  // `base` is added again after every `moves` turns of the clock's owner.
  struct Clock {
    Milliseconds base{};
    Milliseconds increment{};
    std::optional<int> moves = std::nullopt;
  };

  std::optional<Milliseconds> movetime = std::nullopt;
  std::optional<Clock> clock = std::nullopt;
  std::optional<int64_t> nodes = std::nullopt;
  std::optional<int64_t> depth = std::nullopt;

  // The keys are the names of the four members.
  static bool IsKey(absl::string_view key);
  absl::Status Set(absl::string_view key, absl::string_view value);

  bool IsEmpty() const { return !movetime && !clock && !nodes && !depth; }
  // "clock=40/60+0.5 depth=9"
  std::string Text() const;
};

class Clocks {
 public:
  using Duration = std::chrono::steady_clock::duration;

  // One for each seat.
  explicit Clocks(const std::vector<TimeControl>& controls);

  // The words after "go".
  std::string LimitsFor(int seat) const;
  // The time for this turn. Nothing if only nodes or depth limit it.
  std::optional<Duration> Allowed(int seat) const;
  // A clock never goes below zero.
  void Charge(int seat, Duration used);

 private:
  struct SeatClock {
    TimeControl control;
    Duration left{};
    int turns = 0;
  };

  std::vector<SeatClock> seats_;
};

}  // namespace vierer::match
