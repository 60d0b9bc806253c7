#include "engine/gipf/effects.h"

#include <bit>
#include <vector>

#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

std::vector<scene::Piece> PiecesOn(const Position& position, Bits spots) {
  std::vector<scene::Piece> pieces;
  for (const int spot : Each(spots)) {
    pieces.push_back({.place = SpotName(Bit(spot)),
                      .letter = {PieceLetter(position, Bit(spot))}});
  }
  return pieces;
}

}  // namespace

scene::Effects EffectsOf(const Position& position, const Steps& steps) {
  scene::Effects effects;
  effects.taken_before = PiecesOn(position, steps.taken_before);
  const Position ready = Removed(position, steps.taken_before);
  effects.reserve.assign(3, ready.my_reserve);
  if (!steps.push) return effects;

  const Push& push = *steps.push;
  effects.path = {push.dot.Name(), SpotName(push.entry)};
  for (Bits spot = push.entry; (spot & ready.Occupied()) != 0;
       spot = std::rotl(spot, push.step)) {
    effects.shifted.push_back(
        {.from = SpotName(spot), .to = SpotName(std::rotl(spot, push.step))});
  }
  const Position pushed = Pushed(ready, push, steps.piece);
  effects.piece = {PieceLetter(pushed, push.entry)};
  effects.taken_after = PiecesOn(pushed, steps.taken_after);
  effects.reserve = {ready.my_reserve, pushed.my_reserve,
                     Removed(pushed, steps.taken_after).my_reserve};
  return effects;
}

}  // namespace vierer::gipf
