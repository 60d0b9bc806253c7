// The bounds against brute force, on far more positions than whole searches
// could cover. Each is held to its claim for *any* way of placing.

#include "search/gipf/solver/bounds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turns.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/proof_key.h"
#include "search/gipf/solver/static_result.h"
#include "search/gipf/win_in_one.h"
#include "search/gipf/windows.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

using ::testing::PrintToString;

// Positions in which only a capture can decide.
std::vector<Position> Hunts(int seed, int count) {
  std::vector<Position> hunts;
  for (Position p : RandomPositions(seed, count)) {
    p.my_reserve = p.their_reserve = 5;
    p.i_enter = p.they_enter = false;
    if (p.rules != Rules::kBasic && !EitherLacksGipf(p)) hunts.push_back(p);
  }
  return hunts;
}

bool CapturesWithin(const Position& p, int turns);

// `next` is the position after the capturing player's turn.
bool CapturesAfter(const Position& next, int turns) {
  if (EitherLacksGipf(next) || turns == 0) {
    return HasWonByRemoval(Passed(next));
  }
  const Bits free = kRim & ~next.Occupied();
  for (const Bits spot : {Lowest(free), free != 0 ? Highest(free) : 0}) {
    Position placed = next;
    placed.mine |= spot;
    const Removals removals = RemovalsOf(placed);
    const Bits singles = *std::ranges::find_if(
        removals, [&](Bits taken) { return (taken & placed.gipfs) == 0; });
    if (CapturesWithin(Passed(Removed(placed, singles)), turns)) return true;
  }
  return false;
}

bool CapturesWithin(const Position& p, int turns) {
  return ForEachTurn(p, [&](const Position& next, int /*push*/) {
    return CapturesAfter(next, turns - 1);
  });
}

TEST(Bounds, NeverRuleOutACaptureThatCanHappen) {
  for (const int turns : {1, 2, 3}) {
    int ruled_out = 0;
    for (const Position& p : Hunts(20 + turns, 60'000)) {
      if (!CannotCaptureAll(p.mine, p.theirs & p.gipfs, turns)) continue;
      ++ruled_out;
      ASSERT_FALSE(CapturesWithin(p, turns)) << PrintToString(p);
    }
    EXPECT_GT(ruled_out, 0);
  }
}

TEST(Bounds, KeepEveryPushThatPreparesACapture) {
  int dropped = 0;
  for (const Position& p : Hunts(24, 60'000)) {
    if (HasRow(p.mine)) continue;
    const Pushes pushes(p.Occupied());
    const PushSet others = pushes.Legal() & ~PreparingCapture(p, pushes);
    dropped += Count(others);
    ASSERT_FALSE(ForEachPush(p, Piece::kSingle, others,
                             [](const Position& next, int /*push*/) {
                               return CapturesAfter(next, 1);
                             }))
        << PrintToString(p);
  }
  EXPECT_GT(dropped, 0);
}

TEST(WinInOne, IsExact) {
  int captures = 0;
  for (const Position& p : Hunts(25, 60'000)) {
    if (HasRow(p.mine)) continue;
    const bool expected = CapturesWithin(p, 1);
    captures += expected ? 1 : 0;
    ASSERT_EQ(CapturesAllAtOnce(p), expected) << PrintToString(p);
  }
  EXPECT_GT(captures, 0);
}

TEST(ProofKey, IsSharedOnlyByTheSameQuestion) {
  std::map<std::pair<Bits, Bits>, std::pair<Position, Role>> questions;
  for (const Position& parent : RandomPositions(26, 1500)) {
    for (Position p : MovesOf(parent)) {
      p.mover = kWhite;
      if (p.rules == Rules::kTournament) p.rules = Rules::kStandard;
      for (const Role role : {Role::kAttack, Role::kDefend}) {
        const search::ProofKey key = KeyOf(p, role);
        const std::pair question(p, role);
        ASSERT_EQ(questions.emplace(std::pair(key.low, key.high), question)
                      .first->second,
                  question);
      }
    }
  }
}

TEST(Windows, AreTheSameInEveryDirection) {
  EXPECT_EQ(Count(Windows(kSpots).Lacking(3)[0]), 16);
  for (const Position& p : Hunts(27, 3000)) {
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Position image = Transformed(p, symmetry);
      for (int pushes = 1; pushes <= kMaxMissing; ++pushes) {
        ASSERT_EQ(CountAll(Windows(image.mine).Lacking(pushes)),
                  CountAll(Windows(p.mine).Lacking(pushes)));
        ASSERT_EQ(
            CannotCaptureAll(image.mine, image.theirs & image.gipfs, pushes),
            CannotCaptureAll(p.mine, p.theirs & p.gipfs, pushes));
      }
    }
  }
}

}  // namespace
}  // namespace vierer::gipf
