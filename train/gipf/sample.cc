#include "train/gipf/sample.h"

#include "engine/gipf/board.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turns.h"

namespace vierer::train {

Sample Sample::Of(const gipf::Position& p) {
  return {.mine = p.mine,
          .theirs = p.theirs,
          .gipfs = p.gipfs,
          .my_reserve = p.my_reserve,
          .their_reserve = p.their_reserve,
          .rules = static_cast<uint8_t>(p.rules),
          .entering = static_cast<uint8_t>((p.i_enter ? 1 : 0) +
                                           (p.they_enter ? 2 : 0))};
}

gipf::Position Sample::GetPosition() const {
  return {.mine = mine,
          .theirs = theirs,
          .gipfs = gipfs,
          .my_reserve = my_reserve,
          .their_reserve = their_reserve,
          .i_enter = (entering & 1) != 0,
          .they_enter = (entering & 2) != 0,
          .rules = static_cast<gipf::Rules>(rules)};
}

PushChoice ChoiceOf(const Sample& sample, int symmetry) {
  if (sample.push == gipf::kNoPush) return {};
  const gipf::Position position = Transformed(sample.GetPosition(), symmetry);
  PushChoice choice;

  // Of pushes with one effect the search sees only one, and which depends on
  // how the board is turned. So the best is found by its effect.
  const auto pushed = [](const gipf::Position& p, int push) {
    return Pushed(p, gipf::kPushes[push], gipf::Piece::kSingle);
  };
  const gipf::Position after =
      Transformed(pushed(sample.GetPosition(), sample.push), symmetry);
  choice.pushes = gipf::Pushes(position.Occupied())
                      .Distinct(Alike(position, gipf::Piece::kSingle));
  const gipf::Bits filled = after.Occupied() & ~position.Occupied();
  for (const int push : gipf::Each(choice.pushes)) {
    if ((gipf::kPushes[push].line & filled) != 0 &&
        pushed(position, push) == after) {
      choice.best = push;
    }
  }
  return choice;
}

}  // namespace vierer::train
