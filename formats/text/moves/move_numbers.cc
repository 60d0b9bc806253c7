#include "formats/text/moves/move_numbers.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"

namespace vierer::text {

MoveNumbers::MoveNumbers(int players, int first_mover, bool from_start) {
  const std::optional<int64_t> first =
      from_start ? std::optional<int64_t>(1) : std::nullopt;
  schemes_ = {
      {players, 0, first}, {players, first_mover, first}, {1, 0, first}};
}

absl::Status MoveNumbers::Add(int number, bool within_round, int turns,
                              bool in_main_line) {
  const int stretch = in_main_line ? turns - last_turns_ : 0;
  std::vector<Scheme> fitting;
  for (Scheme scheme : schemes_) {
    const int counted = turns + scheme.skipped;
    const bool starts_round = counted % scheme.turns_per_number == 0;
    const int64_t first = int64_t{number} - (counted / scheme.turns_per_number);
    if (first == scheme.first_number.value_or(first) &&
        (within_round ? !starts_round : starts_round || turns == 0) &&
        (scheme.turns_per_number > 1 || stretch <= 1)) {
      scheme.first_number = first;
      fitting.push_back(scheme);
    }
  }
  if (fitting.empty()) {
    return base::Error("move-number-misfits-earlier", number, turns);
  }
  schemes_ = std::move(fitting);
  if (in_main_line) {
    longest_stretch_ = std::max(longest_stretch_, stretch);
    last_number_ = number;
    last_turns_ = turns;
  }
  return absl::OkStatus();
}

absl::Status MoveNumbers::CheckLast(int turns) const {
  const int stretch = turns - last_turns_;
  const auto fits = [&](const Scheme& scheme) {
    const int round = scheme.turns_per_number;
    return stretch <=
           std::max(longest_stretch_,
                    round - ((last_turns_ + scheme.skipped) % round));
  };
  if (!last_number_ || std::ranges::any_of(schemes_, fits))
    return absl::OkStatus();
  return base::Error("move-number-misfits-later", *last_number_, stretch);
}

}  // namespace vierer::text
