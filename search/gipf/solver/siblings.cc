#include "search/gipf/solver/siblings.h"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/rows.h"
#include "search/gipf/solver/two_pushes.h"
#include "search/lanes.h"

namespace vierer::gipf {
namespace {

using search::kLanes;
using search::Words;
using LaneAxes = AxisWords<Words>;

// A push in each lane. A lane whose `push` is empty is unused.
struct PushLanes {
  Words Shove(Words pieces) const {
    const Words moved = pieces & chain;
    return (pieces ^ moved) | (moved << step) | (moved >> (-step & 63));
  }
  Words Shove(Bits pieces) const { return Shove(Words{} | pieces); }

  Words push;  // As a PushSet.
  Words chain;
  Words entry;
  Words step;  // Modulo 64.
};

class Siblings {
 public:
  Siblings(Bits occupied, PushSet pushes)
      : count_((Count(pushes) + kLanes - 1) / kLanes) {
    all_[std::max(count_ - 1, 0)] = PushLanes();
    unsigned i = 0;
    for (const int index : Each(pushes)) {
      PushLanes& lanes = all_[i / kLanes];
      const unsigned lane = i++ % kLanes;
      lanes.push[lane] = Bit(index);
      lanes.chain[lane] = kPushes[index].Chain(occupied);
      lanes.entry[lane] = kPushes[index].entry;
      lanes.step[lane] = kPushes[index].step & 63;
    }
  }

  const PushLanes* begin() const { return all_.data(); }
  const PushLanes* end() const { return all_.data() + count_; }

 private:
  std::array<PushLanes, (kPushCount + kLanes - 1) / kLanes> all_;
  int count_;
};

// The same push on a board in each lane, as Push::Chain() has it.
PushLanes InEachLane(const Push& push, Words empty) {
  Words chain = ((empty & -empty) - 1);
  if (push.step < 0) {
    for (const int spots : {1, 2, 4}) empty |= empty >> (-push.step * spots);
    chain = ~empty;
  }
  return {.push = Words{},
          .chain = chain & push.line,
          .entry = Words{} | push.entry,
          .step = Words{} | static_cast<Bits>(push.step & 63)};
}

Words AllIfAny(const LaneAxes& sets) {
  return __builtin_bit_cast(Words, sets.Union() != 0);
}

// Empty only if nobody has a row, and the attacker, who is to move, cannot
// capture the target in two turns. The more bits, the more ways he has.
Words Danger(Words attacker, Words defender, Words target, bool last_piece) {
  const PushesOn<LaneAxes> pushes(attacker | defender);
  const CaptureInTwo<LaneAxes> capture(attacker, target, pushes);
  const Words rows =
      AllIfAny(Fours(LaneAxes(attacker)) | Fours(LaneAxes(defender)));
  if (!last_piece) {
    return rows | AllIfAny(capture.ready) |
           (capture.building.up | capture.building.down | capture.beside)
               .Union();
  }
  // Then the same push must refill his reserve.
  const LaneAxes any(AllIfAny(capture.ready));
  const auto [up, down] = capture.building | MarksOn<LaneAxes>{any, any} |
                          pushes.Moving(target & AllIfAny(capture.beside));
  const auto refilling = pushes.MakingRow(attacker);
  const LaneAxes all = kEverySpot;
  return rows |
         ((FloodDown(up, all) & FloodDown(refilling.up, all) & kLowEnds) |
          (FloodUp(down, all) & FloodUp(refilling.down, all) & kHighEnds))
             .Union();
}

}  // namespace

[[gnu::flatten]] Reply SafestReply(const Position& p, PushSet pushes) {
  const Bits target = Lowest(p.mine & p.gipfs);
  // The number of ways, and in the low bits the push.
  int64_t best = std::numeric_limits<int64_t>::max();
  for (const PushLanes& lanes : Siblings(p.Occupied(), pushes)) {
    const Words danger =
        Danger(lanes.Shove(p.theirs), lanes.Shove(p.mine) | lanes.entry,
               lanes.Shove(target), p.their_reserve == 1);
    // An unused lane counts 64 in place of a push.
    const search::Numbers push = search::CountBits(lanes.push - 1);
    const search::Numbers ranks =
        ((search::CountBits(danger) + (push & 64) * 2) << 6) + push;
    for (int lane = 0; lane < kLanes; ++lane)
      best = std::min<int64_t>(best, ranks[lane]);
    if (best < 64) break;
  }
  return {.push = static_cast<int>(best & 63), .is_safe = best < 64};
}

[[gnu::flatten]] PushSet ThreateningPushes(const Position& p, PushSet pushes,
                                           const Push& reply) {
  const Bits target = Lowest(p.theirs & p.gipfs);
  Words found = {};
  for (const PushLanes& lanes : Siblings(p.Occupied(), pushes)) {
    const Words attacker = lanes.Shove(p.mine) | lanes.entry;
    const Words defender = lanes.Shove(p.theirs);
    const Words room = ~(attacker | defender) & reply.line;
    const PushLanes replies = InEachLane(reply, room);
    const Words danger =
        Danger(replies.Shove(attacker), replies.Shove(defender) | replies.entry,
               replies.Shove(lanes.Shove(target)), p.my_reserve == 2) |
        Fours(LaneAxes(defender)).Union();
    found |= ((danger != 0) | (room == 0)) ? lanes.push : Words{};
  }
  PushSet threatening = 0;
  for (int lane = 0; lane < kLanes; ++lane) threatening |= found[lane];
  return threatening;
}

}  // namespace vierer::gipf
