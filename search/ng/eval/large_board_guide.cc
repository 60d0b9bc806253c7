#include "search/ng/eval/large_board_guide.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "search/common/estimates.h"

namespace vierer::ng {
namespace {

// The columns from the first to the last with which a player would win now.
Board::Catchment WinningColumns(const LargeBoardState& state, Player player) {
  Board::Catchment columns;
  if (!state.HasThreats(player)) return columns;
  const Position& position = state.Rules();
  for (int16_t column = 0; column < position.Dimensions().width; ++column) {
    const Cell cell = position.Landing(column);
    if (cell == kNoCell || !state.IsThreat(player, cell)) continue;
    columns = {.first = std::min(columns.first, column), .last = column};
  }
  return columns;
}

Player NextOf(const LargeBoardState& state) {
  return NextPlayer<LargeBoardGame>(state);
}

bool IsBeneathThreat(const LargeBoardState& state, Cell cell) {
  return state.Rules().Dimensions().RowOf(cell) > 0 &&
         state.IsThreat(NextOf(state), cell - 1);
}

// Wins or blocks if it can, and else takes the better of two random columns.
Cell PlayoutMove(const LargeBoardState& state, base::Random& random) {
  const Position& position = state.Rules();
  for (const Player player : {position.Mover(), NextOf(state)}) {
    const int column = WinningColumns(state, player).last;
    if (column >= 0) return position.Landing(column);
  }
  const int width = position.Dimensions().width;
  const auto any = [&] {
    int column = random.Below(width);
    while (position.Landing(column) == kNoCell) column = (column + 1) % width;
    return position.Landing(column);
  };
  const Cell one = any();
  const Cell other = any();
  return LargeBoardGuide::Rate(state, one) >=
                 LargeBoardGuide::Rate(state, other)
             ? one
             : other;
}

}  // namespace

int LargeBoardGuide::Evaluate(const LargeBoardState& state, Player player) {
  constexpr int kToMove = 25;
  const int own = state.Worth(player);
  const int rivals = std::max(state.Rules().Players() - 1, 1);
  int movers = kToMove;
  if (state.Threats().Size() > 0) {
    movers += state.Threats().Evaluate(state.Rules());
  }
  const int lead =
      own - ((state.TotalWorth() - own) / rivals) +
      (player == state.Rules().Mover() ? movers : -movers / rivals);
  return std::clamp(lead, -search::kMaxCp, search::kMaxCp);
}

bool LargeBoardGuide::WinsAtOnce(const LargeBoardState& state) {
  return WinningColumns(state, state.Rules().Mover()).last >= 0;
}

bool LargeBoardGuide::IsThreatened(const LargeBoardState& state) {
  return WinningColumns(state, NextOf(state)).last >= 0;
}

void LargeBoardGuide::Candidates(const LargeBoardState& state, List& list) {
  const Position& position = state.Rules();
  const Board& board = position.GetBoard();
  const bool alone = position.Players() == 1;
  const Board::Catchment danger =
      alone ? Board::Catchment() : WinningColumns(state, NextOf(state));
  position.ForEachLanding([&](Cell cell) {
    // A stone changes only the landings of its cell's catchment.
    const Board::Catchment changed = board.CatchmentOf(cell);
    const bool allows_win =
        danger.first < changed.first || danger.last > changed.last ||
        (board.IsPlain() && !alone && IsBeneathThreat(state, cell));
    list.push_back(
        {.move = cell,
         .order = Rate(state, cell),
         .tag = static_cast<uint16_t>(position.ColumnFor(cell)),
         .allows_win = allows_win && !state.IsThreat(position.Mover(), cell)});
    return kGoOn;
  });
}

int LargeBoardGuide::Rate(const LargeBoardState& state, Cell move) {
  constexpr int kBeneathThreat = -150;
  constexpr int kRoom = 4;  // For each column to the nearer wall, up to three.
  const Position& position = state.Rules();
  if (state.IsThreat(position.Mover(), move)) return search::kMaxCp;
  const int width = position.Dimensions().width;
  const int column = position.Dimensions().ColumnOf(move);
  const bool beneath = position.Players() > 1 && IsBeneathThreat(state, move);
  return state.Activity(move) +
         (kRoom * std::min({column, width - 1 - column, 3})) +
         (beneath ? kBeneathThreat : 0);
}

// A playout, cut short where the game is long.
void LargeBoardGuide::Estimate(LargeBoardState& state, base::Random& random,
                               std::span<float> chances) {
  constexpr size_t kMaxPlies = 64;
  absl::InlinedVector<Cell, kMaxPlies> played;
  while (played.size() < kMaxPlies &&
         !LargeBoardGame::OutcomeOf(state).IsOver()) {
    played.push_back(PlayoutMove(state, random));
    state.Play(played.back());
  }
  if (const Outcome outcome = LargeBoardGame::OutcomeOf(state);
      outcome.IsOver()) {
    search::ChancesOf(outcome, chances);
  } else {
    LargeBoardGuide guide;
    search::ChancesByEvaluation(guide, state, chances);
  }
  for (; !played.empty(); played.pop_back()) state.Undo(played.back());
}

int LargeBoardGuide::Cost(const LargeBoardState& state) {
  const Position& position = state.Rules();
  // Where arrows funnel the columns, a move drops them all again.
  return 4 + static_cast<int>(state.Threats().Size() / 8) +
         (position.GetBoard().IsPlain() ? position.Dimensions().width / 8
                                        : Ng::MaxSteps(position) / 64);
}

}  // namespace vierer::ng
