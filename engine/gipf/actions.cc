#include "engine/gipf/actions.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {
namespace {

// Each push's place among all, by dot and then by spot.
constexpr std::array<int, kPushCount> kRankOfPush = [] {
  const auto key = [](const Push& push) {
    return std::tuple(push.dot.x, push.dot.y, push.entry);
  };
  std::array<int, kPushCount> ranks = {};
  for (int push = 0; push < kPushCount; ++push) {
    for (const Push& other : kPushes) {
      if (key(other) < key(kPushes[push])) ++ranks[push];
    }
  }
  return ranks;
}();

struct EnteredTurn {
  auto Order() const {
    return std::tuple(entry, Count(before) + Count(after), before, after);
  }

  int entry;
  Bits before;  // The spots that it takes.
  Bits after;
  Position next;
};

std::vector<EnteredTurn> EnteredTurns(const Position& position) {
  std::vector<EnteredTurn> turns;
  if (EitherLacksGipf(position)) return turns;
  ForEachStart(position, [&](const Position& ready) {
    const Bits before = position.Occupied() & ~ready.Occupied();
    if (EitherLacksGipf(ready)) {
      turns.push_back({kEntries - 1, before, 0, Passed(ready)});
      return kGoOn;
    }
    for (const Piece piece : {Piece::kSingle, Piece::kGipf}) {
      if (!MayEnter(ready, piece)) continue;
      const int first = piece == Piece::kGipf ? kPushCount : 0;
      ForEachPush(ready, piece, Pushes(ready.Occupied()).Legal(),
                  [&](const Position& next, int push) {
                    const Bits filled =
                        ready.Occupied() | kPushes[push].End(ready.Occupied());
                    turns.push_back({first + kRankOfPush[push], before,
                                     filled & ~next.Occupied(), next});
                    return kGoOn;
                  });
    }
    return kGoOn;
  });
  return turns;
}

}  // namespace

std::vector<Action> ActionsOf(const Position& position) {
  std::vector<EnteredTurn> turns = EnteredTurns(position);
  std::ranges::sort(turns, {}, &EnteredTurn::Order);
  absl::flat_hash_set<std::pair<int, Position>> seen;
  std::array<int, kEntries> choices = {};
  std::vector<Action> actions;
  for (const EnteredTurn& turn : turns) {
    if ((turn.before | turn.after) != 0 &&
        !seen.emplace(turn.entry, turn.next).second)
      continue;
    actions.push_back(
        {turn.entry + (kEntries * choices[turn.entry]++), turn.next});
  }
  std::ranges::sort(actions, {}, &Action::index);
  return actions;
}

}  // namespace vierer::gipf
