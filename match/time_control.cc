#include "match/time_control.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/decimal.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::match {
namespace {

// Increments add up, and must not overflow a clock that counts nanoseconds.
constexpr std::chrono::hours kMaxClockTime(100'000);

absl::StatusOr<TimeControl::Clock> ParseClock(absl::string_view written) {
  absl::Status wrong = base::Error("bad-clock", written);
  TimeControl::Clock clock;
  if (const size_t slash = written.find('/'); slash != written.npos) {
    clock.moves = base::ParseCount(written.substr(0, slash));
    if (clock.moves.value_or(0) < 1) return wrong;
    written.remove_prefix(slash + 1);
  }
  const std::vector<absl::string_view> parts = absl::StrSplit(written, '+');
  const auto base = ParseSeconds(parts[0]);
  const auto increment =
      ParseSeconds(parts.size() > 1 ? parts[1] : "0", /*may_be_zero=*/true);
  if (parts.size() > 2 || !base.ok() || !increment.ok()) return wrong;
  clock.base = *base;
  clock.increment = *increment;
  return clock;
}

std::string InSeconds(Milliseconds time) {
  return absl::StrFormat("%.10g", std::chrono::duration<double>(time).count());
}

}  // namespace

absl::StatusOr<Milliseconds> ParseSeconds(absl::string_view seconds,
                                          bool may_be_zero) {
  const double value = base::ParseDecimal(seconds).value_or(-1);
  if ((value >= 0.001 && value <= 1e6) || (may_be_zero && value == 0)) {
    return Milliseconds(std::llround(value * 1000));
  }
  return base::Error("bad-engine-seconds", seconds);
}

bool TimeControl::IsKey(absl::string_view key) {
  return base::IsOneOf(key, "movetime clock nodes depth");
}

absl::Status TimeControl::Set(absl::string_view key, absl::string_view value) {
  if (key == "clock") {
    VIERER_TRY_ASSIGN(clock, ParseClock(value));
  } else {
    const int count = base::ParseCount(value).value_or(0);
    if (count < 1) return base::Error("bad-engine-limit", value);
    if (key == "movetime") movetime = Milliseconds(count);
    if (key == "nodes") nodes = count;
    if (key == "depth") depth = count;
  }
  if (movetime && clock) return base::Error("movetime-and-clock");
  return absl::OkStatus();
}

std::string TimeControl::Text() const {
  std::vector<std::string> parts;
  if (movetime) parts.push_back(absl::StrCat("movetime=", movetime->count()));
  if (clock) {
    parts.push_back(absl::StrCat(
        "clock=", clock->moves ? absl::StrCat(*clock->moves, "/") : "",
        InSeconds(clock->base), "+", InSeconds(clock->increment)));
  }
  if (nodes) parts.push_back(absl::StrCat("nodes=", *nodes));
  if (depth) parts.push_back(absl::StrCat("depth=", *depth));
  return absl::StrJoin(parts, " ");
}

Clocks::Clocks(const std::vector<TimeControl>& controls) {
  for (const TimeControl& control : controls) {
    seats_.push_back(
        {.control = control,
         .left = control.clock ? control.clock->base : Duration()});
  }
}

std::string Clocks::LimitsFor(int seat) const {
  const TimeControl& own = seats_[seat].control;
  std::vector<std::string> parts;
  for (size_t i = 0; own.clock && i < seats_.size(); ++i) {
    const std::optional<TimeControl::Clock>& clock = seats_[i].control.clock;
    if (!clock) continue;
    parts.push_back(absl::StrFormat(
        "p%dtime %d p%dinc %d", i + 1,
        std::chrono::floor<Milliseconds>(seats_[i].left).count(), i + 1,
        clock->increment.count()));
  }
  if (own.clock && own.clock->moves) {
    const int moves = *own.clock->moves;
    parts.push_back(
        absl::StrCat("movestogo ", moves - seats_[seat].turns % moves));
  }
  if (own.movetime) {
    parts.push_back(absl::StrCat("movetime ", own.movetime->count()));
  }
  if (own.nodes) parts.push_back(absl::StrCat("nodes ", *own.nodes));
  if (own.depth) parts.push_back(absl::StrCat("depth ", *own.depth));
  return absl::StrJoin(parts, " ");
}

std::optional<Clocks::Duration> Clocks::Allowed(int seat) const {
  const SeatClock& seat_clock = seats_[seat];
  if (seat_clock.control.clock) return seat_clock.left;
  return seat_clock.control.movetime;
}

void Clocks::Charge(int seat, Duration used) {
  SeatClock& seat_clock = seats_[seat];
  if (!seat_clock.control.clock) return;
  const TimeControl::Clock& clock = *seat_clock.control.clock;
  seat_clock.left =
      std::clamp<Duration>(seat_clock.left - used, {}, kMaxClockTime) +
      clock.increment;
  if (clock.moves && ++seat_clock.turns % *clock.moves == 0)
    seat_clock.left += clock.base;
}

}  // namespace vierer::match
