// Time management: how much of the clock one move gets. The searches decide
// when to stop between the optimum and the maximum.

#include <algorithm>

#include "search/analysis.h"
#include "search/limits.h"

namespace vierer::search {

Budget BudgetFor(const GameClock& clock, int turns_expected) {
  constexpr Clock::duration kNone = Clock::duration::zero();
  const int turns = std::max(
      1, std::min(turns_expected, clock.moves_to_go.value_or(turns_expected)));
  const Clock::duration usable =
      std::max<Clock::duration>(clock.left - clock.overhead, kNone);
  // The time that each later turn adds to the clock. It may be negative.
  const Clock::duration gain = clock.increment - clock.overhead;
  const Clock::duration share =
      std::max((usable + (gain * (turns - 1))) / turns, usable / (4 * turns));
  // Always leave some time on the clock, in case the system is slow.
  const Clock::duration maximum =
      std::min(3 * share, turns == 1 ? usable * 3 / 4 : usable / 2);
  return {.optimum = std::min(share, maximum), .maximum = maximum};
}

}  // namespace vierer::search
