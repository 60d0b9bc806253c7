// Whole turns, stage by stage: removals, a push, removals.
//
// Visitors get the position after the turn, and return kStop or kGoOn. Turns
// that remove pieces can give the same position; Generator merges those.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/move_set.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// Stands for the push of a turn whose removals end the game before it.
inline constexpr int kNoPush = kPushCount;

// The mover's pieces that equal an entering `piece`.
constexpr Bits Alike(const Position& p, Piece piece) {
  return p.mine & (piece == Piece::kGipf ? p.gipfs : ~p.gipfs);
}

// The last stage: `visit(next, push)` for each removal after a push.
template <typename Visit>
[[gnu::noinline]] bool ForEachEnding(const Position& pushed, int push,
                                     const Visit& visit) {
  return ForEachRemoval(pushed, [&](Bits taken) {
    return visit(Passed(Removed(pushed, taken)), push);
  });
}

// The middle stage: the turns that go on with one of the legal `pushes`.
template <typename Visit>
bool ForEachPush(const Position& ready, Piece piece, PushSet pushes,
                 const Visit& visit) {
  for (const int push : Each(pushes)) {
    const Position pushed = Pushed(ready, kPushes[push], piece);
    if (HasRow(pushed.mine) ? ForEachEnding(pushed, push, visit)
                            : visit(Passed(pushed), push)) {
      return kStop;
    }
  }
  return kGoOn;
}

// The first stage: `visit(ready)` for each way to deal with the rows that stand
// before the push. The mover is still to move in `ready`.
template <typename Visit>
bool ForEachStart(const Position& position, const Visit& visit) {
  if (!HasRow(position.mine)) return visit(position);
  return ForEachRemoval(
      position, [&](Bits taken) { return visit(Removed(position, taken)); });
}

// The stages after the first: `visit(next, push)` for each way to go on.
template <typename Visit>
bool ForEachSequel(const Position& ready, const Visit& visit) {
  if (EitherLacksGipf(ready)) return visit(Passed(ready), kNoPush);
  const Pushes pushes(ready.Occupied());
  for (const Piece piece : {Piece::kSingle, Piece::kGipf}) {
    if (MayEnter(ready, piece) &&
        ForEachPush(ready, piece, pushes.Distinct(Alike(ready, piece)),
                    visit)) {
      return kStop;
    }
  }
  return kGoOn;
}

// All stages: `visit(next, push)` for every turn of a game that is not over.
template <typename Visit>
bool ForEachTurn(const Position& position, const Visit& visit) {
  return ForEachStart(position, [&](const Position& ready) {
    return ForEachSequel(ready, visit);
  });
}

// The distinct moves of a position, each as the position after it.
//
// Turns that take nothing are distinct as they come. The others wait in a
// buffer to be merged, and the buffer is kept for the next position. A composed
// position can have millions of turns, most of them duplicates. Its new moves
// are handed out whenever the buffer is full, so a visitor can stop early.
class Generator {
 public:
  template <typename Visit>
  bool ForEachMove(const Position& position, const Visit& visit) {
    if (EitherLacksGipf(position)) return kGoOn;
    const int pieces = Count(position.Occupied());
    taking_.clear();
    std::optional<MoveSet> seen;
    const auto hand_out_new = [&] {
      if (!seen) seen.emplace();
      seen->KeepNew(taking_);
      const bool stop = std::ranges::any_of(taking_, std::cref(visit));
      taking_.clear();
      return stop;
    };
    const auto sort_out = [&](const Position& next, int /*push*/) -> bool {
      if (Count(next.Occupied()) > pieces) return visit(next);
      taking_.push_back(next);
      return taking_.size() == kBufferSize && hand_out_new();
    };
    if (ForEachTurn(position, sort_out)) return kStop;
    if (seen) return hand_out_new();
    Merge();
    return std::ranges::any_of(taking_, std::cref(visit));
  }

  // The number of moves, without playing those that take nothing.
  uint64_t CountMoves(const Position& position);

 private:
  static constexpr size_t kBufferSize = 1 << 16;

  void Merge();

  std::vector<Position> taking_;
};

}  // namespace vierer::gipf
