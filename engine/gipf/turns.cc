#include "engine/gipf/turns.h"

namespace vierer::gipf {

uint64_t Generator::CountMoves(const Position& position) {
  const bool has_row = HasRow(position.mine);
  if (has_row && !EitherLacksGipf(position)) {
    // A removal that leaves no choice is as good as done.
    const Removals removals = RemovalsOf(position);
    if (removals.size() == 1) return CountMoves(Removed(position, removals[0]));
  }
  if (position.i_enter || has_row) {
    uint64_t count = 0;
    ForEachMove(position, [&](const Position& /*next*/) {
      ++count;
      return kGoOn;
    });
    return count;
  }
  if (position.my_reserve == 0 || EitherLacksGipf(position)) return 0;

  const Pushes pushes(position.Occupied());
  const PushSet distinct = pushes.Distinct(Alike(position, Piece::kSingle));
  const Marks marks = pushes.MakingRow(position.mine);
  if (!marks.Any()) return Count(distinct);

  const PushSet making_row = distinct & Pushes::Of(marks);
  taking_.clear();
  ForEachPush(position, Piece::kSingle, making_row,
              [&](const Position& next, int /*push*/) {
                taking_.push_back(next);
                return kGoOn;
              });
  if (Count(making_row) > 1) Merge();
  return Count(distinct & ~making_row) + taking_.size();
}

void Generator::Merge() {
  std::ranges::sort(taking_);
  taking_.erase(std::ranges::unique(taking_).begin(), taking_.end());
}

}  // namespace vierer::gipf
