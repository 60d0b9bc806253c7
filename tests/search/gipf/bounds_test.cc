// The bounds against brute force, on far more positions than whole searches
// could cover. Each is held to its claim for *any* way of placing.

#include "search/gipf/solver/bounds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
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
#include "search/gipf/solver/parries.h"
#include "search/gipf/solver/proof_key.h"
#include "search/gipf/solver/siblings.h"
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

// Whether the mover, who has no row, can make one within one or two `turns`
// that begin with one of `pushes`, for some way in which the opponent places.
bool MakesRowWithin(const Position& p, PushSet pushes, int turns) {
  for (const int push : Each(pushes & Pushes(p.Occupied()).Legal())) {
    const Position pushed = Pushed(p, kPushes[push], Piece::kSingle);
    if (HasRow(pushed.mine)) return true;
    for (const int spot : Each(turns > 1 ? kRim & ~pushed.Occupied() : 0)) {
      Position placed = pushed;
      placed.theirs |= Bit(spot);
      const Pushes second(placed.Occupied());
      if ((Pushes::Of(second.MakingRow(placed.mine)) & second.Legal()) != 0)
        return true;
    }
  }
  return false;
}

TEST(Bounds, KeepEveryPushThatMayRefillTheReserve) {
  std::array<int, 3> dropped = {};
  for (Position p : Hunts(28, 30'000)) {
    if (HasRow(p.mine)) continue;
    for (const int reserve : {1, 2}) {
      p.my_reserve = reserve;
      const PushSet others = kEveryPush & ~Refilling(p, Pushes(p.Occupied()));
      dropped[reserve] += Count(others);
      ASSERT_FALSE(MakesRowWithin(p, others, reserve)) << PrintToString(p);
    }
  }
  EXPECT_GT(dropped[1], 0);
  EXPECT_GT(dropped[2], 0);
}

TEST(Bounds, LetNobodyStarveWhoseLastPieceMakesARow) {
  int starving = 0;
  for (Position p : Hunts(29, 60'000)) {
    p.my_reserve = 1;
    if (Starves(p, /*on_turn=*/true)) {
      ASSERT_FALSE(HasRow(p.mine) || MakesRowWithin(p, kEveryPush, 1))
          << PrintToString(p);
    }
    if (!Starves(p, /*on_turn=*/false)) continue;
    ++starving;
    for (const int spot : Each(kRim & ~p.Occupied())) {
      Position placed = p;
      placed.theirs |= Bit(spot);
      ASSERT_FALSE(MakesRowWithin(placed, kEveryPush, 1)) << PrintToString(p);
    }
  }
  EXPECT_GT(starving, 0);
}

TEST(Bounds, KeepEveryPushThatParriesACapture) {
  int dropped = 0;
  for (const Position& p : Hunts(30, 60'000)) {
    if (HasRow(p.mine)) continue;
    const Pushes pushes(p.Occupied());
    const PushSet others = pushes.Legal() & ~Parrying(p, pushes);
    dropped += Count(others);
    ASSERT_FALSE(ForEachPush(p, Piece::kSingle, others,
                             [](const Position& next, int /*push*/) {
                               return !CapturesWithin(next, 1);
                             }))
        << PrintToString(p);
  }
  EXPECT_GT(dropped, 0);
}

// Where siblings.h applies.
std::vector<Position> HuntsWithRoom(int seed, int count) {
  std::vector<Position> hunts = Hunts(seed, count);
  std::erase_if(hunts, [](const Position& p) {
    return HasRow(p.mine) || Count(p.gipfs) > 4 || !RimLasts(p, 4);
  });
  return hunts;
}

TEST(Bounds, CallNoReplySafeThatAllowsACapture) {
  int safe = 0;
  for (Position p : HuntsWithRoom(31, 40'000)) {
    p.their_reserve = 1 + (safe % 2);
    const Reply reply = SafestReply(p, Pushes(p.Occupied()).Legal());
    if (!reply.is_safe) continue;
    ++safe;
    ASSERT_FALSE(CapturesWithin(
        Passed(Pushed(p, kPushes[reply.push], Piece::kSingle)), 2))
        << PrintToString(p);
  }
  EXPECT_GT(safe, 100);
}

TEST(Bounds, KeepEveryPushThatTheReplyDoesNotRefute) {
  int dropped = 0;
  int count = 0;
  for (Position p : HuntsWithRoom(32, 4000)) {
    p.my_reserve = 2 + (++count % 2);
    const Push& reply = kPushes[count % kPushCount];
    const Pushes pushes(p.Occupied());
    const PushSet quiet =
        pushes.Legal() & ~Pushes::Of(pushes.MakingRow(p.mine));
    for (const int push : Each(quiet & ~ThreateningPushes(p, quiet, reply))) {
      ++dropped;
      const Position next = Passed(Pushed(p, kPushes[push], Piece::kSingle));
      ASSERT_TRUE((reply.line & ~next.Occupied()) != 0 && !HasRow(next.mine));
      ASSERT_FALSE(
          CapturesWithin(Passed(Pushed(next, reply, Piece::kSingle)), 2))
          << PrintToString(p);
    }
  }
  EXPECT_GT(dropped, 100);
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
