#include "search/gipf/eval/guide.h"

#include <cstddef>
#include <tuple>
#include <utility>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "search/common/estimates.h"
#include "search/gipf/eval/evaluation.h"
#include "search/gipf/win_in_one.h"

namespace vierer::gipf {
namespace {

// With no more than this in reserve, a row is worth making for its own sake.
constexpr int kShortReserve = 2;

// A GIPF piece counts three: it is two pieces, and the game is lost without
// one.
int PieceValue(Bits pieces, Bits gipfs) {
  return Count(pieces) + (2 * Count(pieces & gipfs));
}

int OrderByCentre(const Position& next) {
  return 10 * (Count(next.theirs & ~kRim) - Count(next.mine & ~kRim));
}

search::Candidate<Position> CandidateWithRemoval(const Position& before,
                                                 const Position& next,
                                                 int push) {
  const int captured = PieceValue(before.theirs, before.gipfs) -
                       PieceValue(next.mine, next.gipfs);
  const int given_up =
      Count(before.mine & before.gipfs) - Count(next.theirs & next.gipfs);
  const uint64_t choice = base::Scramble(next.Occupied()) & 0xff00;
  return {.move = next,
          .order = (200 * captured) - (150 * given_up) + OrderByCentre(next),
          .tag = static_cast<uint16_t>(choice + 128 + push),
          .tactical = given_up <= 0 &&
                      (captured > 0 || before.my_reserve <= kShortReserve) &&
                      !HasRow(before.mine)};
}

[[gnu::always_inline]] inline search::Candidate<Position> CandidateFor(
    const Position& before, const Position& next, int push) {
  if (Count(next.Occupied()) <= Count(before.Occupied()) ||
      next.their_reserve >= before.my_reserve) [[unlikely]] {
    return CandidateWithRemoval(before, next, push);
  }
  const bool gipf = next.their_reserve + 2 == before.my_reserve;
  return {.move = next,
          .order = OrderByCentre(next),
          .tag = static_cast<uint16_t>(push + (gipf ? 64 : 0))};
}

// False only if no removal after this push wins.
bool MayWinAfter(const Position& pushed) {
  const Bits safe =
      pushed.theirs & ~ExtendedRows(pushed.mine, pushed.Occupied()).Union();
  return (safe & pushed.gipfs) == 0 ||
         (pushed.their_reserve == 0 && !HasRow(safe));
}

// A move that ends the game in the mover's favour. Rows of GIPF pieces can give
// millions of turns, so it skips the removals after a push that cannot win.
std::optional<search::Candidate<Position>> FindWin(const Position& p) {
  std::optional<search::Candidate<Position>> win;
  const auto wins = [&](const Position& next, int push) {
    if (OutcomeOf(next) != Outcome::WinFor(p.mover)) return kGoOn;
    win = CandidateFor(p, next, push);
    return kStop;
  };
  ForEachStart(p, [&](const Position& ready) {
    if (EitherLacksGipf(ready)) return wins(Passed(ready), kNoPush);
    const Pushes pushes(ready.Occupied());
    for (const Piece piece : {Piece::kSingle, Piece::kGipf}) {
      if (!MayEnter(ready, piece)) continue;
      for (const int push : Each(pushes.Distinct(Alike(ready, piece)))) {
        if (MayWinAfter(Pushed(ready, kPushes[push], piece)) &&
            ForEachPush(ready, piece, Bit(push), wins)) {
          return kStop;
        }
      }
    }
    return kGoOn;
  });
  return win;
}

// Wins first, losses last, and the others by Candidate::order.
int Priority(const search::Candidate<Position>& candidate) {
  const Outcome outcome = OutcomeOf(candidate.move);
  if (!outcome.IsOver()) return candidate.order;
  if (outcome.Winner() == candidate.move.mover) return -search::kMaxCp;
  // Of two winning turns, a person writes the one that takes less.
  return search::kMaxCp + Count(candidate.move.gipfs);
}

// Merges equal moves, and cuts the list to the best kMaxCandidates.
void KeepBest(MoveGuide::List& list) {
  std::vector<std::pair<int, search::Candidate<Position>>> ranked;
  ranked.reserve(list.size());
  for (const auto& each : list) ranked.emplace_back(-Priority(each), each);
  const auto key = [](const auto& each) {
    return std::tie(each.first, each.second.move);
  };
  std::ranges::stable_sort(ranked, {}, key);
  ranked.erase(std::ranges::unique(ranked, {}, key).begin(), ranked.end());
  list.resize(std::min(ranked.size(), search::kMaxCandidates));
  for (size_t i = 0; i < list.size(); ++i) list[i] = ranked[i].second;
}

}  // namespace

int Guide::Evaluate(const Position& position, Player player) {
  return EvaluateAfterRemovals(position, player, [](const Position& ready) {
    return StaticEval(ready);
  });
}

bool MoveGuide::WinsAtOnce(const Position& p) {
  if (p.their_reserve == 0 || HasRow(p.mine)) return FindWin(p).has_value();
  return Count(p.theirs & p.gipfs) == 1 && !p.i_enter && CapturesAllAtOnce(p);
}

std::optional<Position> MoveGuide::WinningMove(const Position& position) {
  const std::optional<search::Candidate<Position>> win = FindWin(position);
  return win ? std::optional(win->move) : std::nullopt;
}

bool MoveGuide::IsThreatened(const Position& /*position*/) { return false; }

void MoveGuide::Candidates(const Position& position, List& list) {
  // Once the list has been truncated, this many more turns compete for a place
  // in it. Trying all would delay a stop.
  int turns_left = 100'000;
  std::optional<int> worst_kept;
  const auto add = [&](const Position& next, int push) {
    const auto candidate = CandidateFor(position, next, push);
    if (worst_kept) [[unlikely]] {
      if (--turns_left == 0) return kStop;
      if (Priority(candidate) <= *worst_kept) return kGoOn;
    }
    list.push_back(candidate);
    if (list.size() == 2 * search::kMaxCandidates) [[unlikely]] {
      KeepBest(list);
      if (search::MayBeTruncated(list)) worst_kept = Priority(list.back());
    }
    return kGoOn;
  };
  if (ForEachTurn(position, add)) {
    if (const auto win = FindWin(position)) list.push_back(*win);
  }
  if (search::MayBeTruncated(list)) KeepBest(list);
}

void MoveGuide::TacticalMoves(const Position& position, List& list) {
  if (HasRow(position.mine) || !MayEnter(position, Piece::kSingle)) return;
  const Pushes pushes(position.Occupied());
  const Marks making_row = pushes.MakingRow(position.mine);
  if (!making_row.Any()) return;
  ForEachPush(position, Piece::kSingle, Pushes::Of(making_row) & pushes.Legal(),
              [&](const Position& next, int push) {
                const auto candidate = CandidateFor(position, next, push);
                if (candidate.tactical) list.push_back(candidate);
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

void Guide::Estimate(Position& position, base::Random& /*random*/,
                     std::span<float> chances) {
  Guide guide;
  search::ChancesByEvaluation(guide, position, chances);
}

}  // namespace vierer::gipf
