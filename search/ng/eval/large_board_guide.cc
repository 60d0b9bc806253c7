#include "search/ng/eval/large_board_guide.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

#include "absl/container/inlined_vector.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"
#include "search/ng/eval/large_board_state.h"

namespace vierer::ng {
namespace {

// The columns from the first to the last with which a player would win now.
Board::Catchment WinningColumns(const Expanse& expanse, Player player) {
  Board::Catchment columns;
  if (!expanse.HasThreats(player)) return columns;
  const Position& position = expanse.Rules();
  for (int16_t column = 0; column < position.Dimensions().width; ++column) {
    const Cell cell = position.Landing(column);
    if (cell == kNoCell || !expanse.IsThreat(player, cell)) continue;
    columns = {.first = std::min(columns.first, column), .last = column};
  }
  return columns;
}

Player NextOf(const Expanse& expanse) {
  return search::NextPlayer<ExpanseGame>(expanse);
}

bool IsBeneathThreat(const Expanse& expanse, Cell cell) {
  return expanse.Rules().Dimensions().RowOf(cell) > 0 &&
         expanse.IsThreat(NextOf(expanse), cell - 1);
}

// Wins or blocks if it can, and else takes the hotter of two columns.
Cell PlayoutMove(const Expanse& expanse, base::Random& random) {
  const Position& position = expanse.Rules();
  for (const Player player : {position.Mover(), NextOf(expanse)}) {
    const int column = WinningColumns(expanse, player).last;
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
  return ExpanseGuide::Rate(expanse, one) >= ExpanseGuide::Rate(expanse, other)
             ? one
             : other;
}

}  // namespace

int ExpanseGuide::Evaluate(const Expanse& expanse, Player player) {
  constexpr int kToMove = 25;
  const int own = expanse.Worth(player);
  const int rivals = std::max(expanse.Rules().Players() - 1, 1);
  int movers = kToMove;
  if (expanse.Threats().Size() > 0) {
    movers += expanse.Threats().Standing(expanse.Rules());
  }
  const int lead =
      own - ((expanse.TotalWorth() - own) / rivals) +
      (player == expanse.Rules().Mover() ? movers : -movers / rivals);
  return std::clamp(lead, -search::kMostCenti, search::kMostCenti);
}

bool ExpanseGuide::WinsAtOnce(const Expanse& expanse) {
  return WinningColumns(expanse, expanse.Rules().Mover()).last >= 0;
}

bool ExpanseGuide::IsUrgent(const Expanse& expanse) {
  return WinningColumns(expanse, NextOf(expanse)).last >= 0;
}

void ExpanseGuide::Candidates(const Expanse& expanse, List& list) {
  const Position& position = expanse.Rules();
  const Board& board = position.GetBoard();
  const bool alone = position.Players() == 1;
  const Board::Catchment danger =
      alone ? Board::Catchment() : WinningColumns(expanse, NextOf(expanse));
  position.ForEachLanding([&](Cell cell) {
    // A stone changes only the landings of its cell's catchment.
    const Board::Catchment changed = board.CatchmentOf(cell);
    const bool hands_win =
        danger.first < changed.first || danger.last > changed.last ||
        (board.IsPlain() && !alone && IsBeneathThreat(expanse, cell));
    list.push_back(
        {.move = cell,
         .order = Rate(expanse, cell),
         .tag = static_cast<uint16_t>(position.ColumnFor(cell)),
         .hands_win = hands_win && !expanse.IsThreat(position.Mover(), cell)});
    return kGoOn;
  });
}

int ExpanseGuide::Rate(const Expanse& expanse, Cell move) {
  constexpr int kHandsOverACell = -150;
  constexpr int kRoom = 4;  // For each column to the nearer wall, up to three.
  const Position& position = expanse.Rules();
  if (expanse.IsThreat(position.Mover(), move)) return search::kMostCenti;
  const int width = position.Dimensions().width;
  const int column = position.Dimensions().ColumnOf(move);
  const bool beneath = position.Players() > 1 && IsBeneathThreat(expanse, move);
  return expanse.Heat(move) +
         (kRoom * std::min({column, width - 1 - column, 3})) +
         (beneath ? kHandsOverACell : 0);
}

// A playout, cut short where the game is long.
void ExpanseGuide::Estimate(Expanse& expanse, base::Random& random,
                            std::span<float> chances) {
  constexpr size_t kMostPlies = 64;
  absl::InlinedVector<Cell, kMostPlies> played;
  while (played.size() < kMostPlies &&
         !ExpanseGame::OutcomeOf(expanse).IsOver()) {
    played.push_back(PlayoutMove(expanse, random));
    expanse.Play(played.back());
  }
  if (const Outcome outcome = ExpanseGame::OutcomeOf(expanse);
      outcome.IsOver()) {
    search::ChancesOf(outcome, chances);
  } else {
    ExpanseGuide guide;
    search::ChancesByEvaluation(guide, expanse, chances);
  }
  for (; !played.empty(); played.pop_back()) expanse.Undo(played.back());
}

int ExpanseGuide::Cost(const Expanse& expanse) {
  const Position& position = expanse.Rules();
  // Where arrows funnel the columns, a move drops them all again.
  return 4 + static_cast<int>(expanse.Threats().Size() / 8) +
         (position.GetBoard().IsPlain() ? position.Dimensions().width / 8
                                        : Ng::MostSteps(position) / 64);
}

}  // namespace vierer::ng
