#include "search/gipf/guide.h"

#include <cstdint>
#include <span>

#include "engine/game.h"
#include "engine/gipf/bits.h"
#include "engine/gipf/position.h"
#include "engine/gipf/pushes.h"
#include "engine/gipf/rows.h"
#include "engine/gipf/turns.h"
#include "search/estimates.h"
#include "search/gipf/evaluation.h"
#include "search/gipf/win_in_one.h"
#include "search/guide.h"
#include "search/random.h"

namespace vierer::gipf {
namespace {

// With no more than this in reserve, a row is worth making for its own sake.
constexpr int kShortReserve = 2;

// A GIPF piece counts three: it is two pieces, and a life.
int Holdings(Bits pieces, Bits gipfs) {
  return Count(pieces) + (2 * Count(pieces & gipfs));
}

search::Candidate<Position> CandidateFor(const Position& before,
                                         const Position& next, int push) {
  if (Count(next.Occupied()) > Count(before.Occupied()) &&
      next.their_reserve < before.my_reserve) [[likely]] {
    const bool gipf = next.their_reserve + 2 == before.my_reserve;
    return {
        .move = next,
        .order = (10 * (Count(next.theirs & ~kRim) - Count(next.mine & ~kRim))),
        .tag = static_cast<uint16_t>(push + (gipf ? 64 : 0))};
  }
  const int captured =
      Holdings(before.theirs, before.gipfs) - Holdings(next.mine, next.gipfs);
  const int given_up =
      Count(before.mine & before.gipfs) - Count(next.theirs & next.gipfs);
  const uint64_t choice = search::Scramble(next.Occupied()) & 0xff00;
  return {
      .move = next,
      .order = (200 * captured) - (150 * given_up) +
               (10 * (Count(next.theirs & ~kRim) - Count(next.mine & ~kRim))),
      .tag = static_cast<uint16_t>(choice + 128 + push),
      .loud = given_up <= 0 &&
              (captured > 0 || before.my_reserve <= kShortReserve) &&
              !HasRow(before.mine)};
}

}  // namespace

int Guide::Evaluate(const Position& position, Player player) {
  return BestStanding(position, player,
                      [](const Position& ready) { return Standing(ready); });
}

bool MoveGuide::WinsAtOnce(const Position& p) {
  const auto wins = [&](const Position& next, int /*push*/) {
    return OutcomeOf(next) == Outcome::WinFor(p.mover);
  };
  if (p.their_reserve == 0 || HasRow(p.mine)) return ForEachTurn(p, wins);
  return Count(p.theirs & p.gipfs) == 1 && !p.i_enter && CapturesAllAtOnce(p);
}

bool MoveGuide::IsUrgent(const Position& /*position*/) { return false; }

void MoveGuide::Candidates(const Position& position, List& list) {
  ForEachTurn(position, [&](const Position& next, int push) {
    list.push_back(CandidateFor(position, next, push));
    return kGoOn;
  });
}

void MoveGuide::LoudMoves(const Position& position, List& list) {
  if (HasRow(position.mine) || !MayEnter(position, Piece::kSingle)) return;
  const Pushes pushes(position.Occupied());
  const Marks making_row = pushes.MakingRow(position.mine);
  if (!making_row.Any()) return;
  ForEachPush(position, Piece::kSingle, Pushes::Of(making_row) & pushes.Legal(),
              [&](const Position& next, int push) {
                const auto candidate = CandidateFor(position, next, push);
                if (candidate.loud) list.push_back(candidate);
                return kGoOn;
              });
}

int MoveGuide::Cost(const Position& position) {
  constexpr int kCostOfAWay = 16;
  int ways = 0;
  for (const Position& side : {position, Passed(position)}) {
    ForEachStart(side, [&ways](const Position& /*ready*/) {
      ++ways;
      return kGoOn;
    });
  }
  return 1 + (kCostOfAWay * (ways - 2));
}

int Guide::Rate(const Position& position, const Position& move) {
  Guide guide;
  return RateByEvaluation(guide, position, move);
}

void Guide::Estimate(Position& position, search::Random& /*random*/,
                     std::span<float> chances) {
  Guide guide;
  search::ChancesByEvaluation(guide, position, chances);
}

}  // namespace vierer::gipf
