// A position on a board of any size, and the game over it.
//
// This is the one form that every board fits, and the one that text is read
// into. It keeps each column's landing, and a move costs only the paths of the
// stones that would have passed through its cell.

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

class Position {
 public:
  // Requires that CheckStones accepts it.
  explicit Position(const Setup& setup);

  // With the arrows that lie under stones.
  Setup AsSetup() const;

  // Shared by all positions of one game, and by no others.
  const std::shared_ptr<const Board>& SharedBoard() const { return board_; }
  const Board& GetBoard() const { return *board_; }
  const Labels& GetLabels() const { return board_->GetLabels(); }
  Size Dimensions() const { return size_; }

  int Players() const { return players_; }
  Player Mover() const { return mover_; }
  int Stones() const { return stone_count_; }
  Stone StoneAt(Cell cell) const { return stones_[cell + Margin()]; }
  // The cells that a stone can enter; see Fall.
  const ManyWords& Open() const { return open_; }

  Outcome GetOutcome() const {
    if (winner_ != kNoStone) return Outcome::WinFor(OwnerOf(winner_));
    return playable_ == 0 ? Outcome::Draw() : Outcome::Undecided();
  }

  // Where a column's stone comes to rest; kNoCell if it is not playable.
  Cell Landing(int column) const { return landings_[column]; }
  // The leftmost column whose stone lands in `cell`. Requires that one does.
  int ColumnFor(Cell cell) const {
    int column = board_->CatchmentOf(cell).first;
    while (landings_[column] != cell) ++column;
    return column;
  }

  // Each cell that a stone can land in, once, whether or not the game is over.
  template <typename Visit>
  bool ForEachLanding(const Visit& visit) const {
    for (int word = 0; word * 64 < size_.width; ++word) {
      for (OneWord rest = leftmost_.Word(word); rest != 0; rest &= rest - 1) {
        // A copy, since the visitor may play the move.
        const Cell cell = landings_[(word * 64) + First(rest)];
        if (visit(cell)) return kStop;
      }
    }
    return kGoOn;
  }

  // Whether a stone of `player` in this free cell would be part of a line.
  bool Completes(Player player, Cell cell) const;

  // Requires a landing, in a game that is not over.
  void Play(Cell cell);
  // Takes back the last move.
  void Undo(Cell cell);

 private:
  // A step from any cell stays inside `stones_`.
  int Margin() const { return size_.Stride() + 1; }

  using Columns = absl::InlinedVector<uint8_t, kMaxSide>;

  void FlipOpen(Cell cell);
  // At least the columns whose stones pass through this free cell. No others
  // are affected by a stone in it.
  Columns ColumnsPassing(Cell cell) const;
  void TraceBack(Cell cell, bool fell, bool slid, Columns& columns) const;
  void Redrop(const Columns& columns);
  void MarkLeftmost(Cell cell);

  std::shared_ptr<const Board> board_;
  Size size_;
  int players_;
  Player mover_;
  Stone winner_ = kNoStone;
  int stone_count_ = 0;
  int playable_ = 0;  // Columns.
  std::vector<Stone> stones_;
  ManyWords open_;
  std::vector<Cell> landings_;
  ManyWords leftmost_;  // The columns that name a move.
};

// Two players on the classic board, without arrows, voids or blocks.
inline bool IsConnectFour(const Position& position) {
  return position.Dimensions() == kClassicSize && position.Players() == 2 &&
         position.GetBoard().IsPlain();
}

// A move is the cell that its stone lands in, here and in every other form.
struct Ng {
  using Position = ng::Position;
  using Move = Cell;

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& position, const Visit& visit) {
      return !OutcomeOf(position).IsOver() && position.ForEachLanding(visit);
    }
  };

  static int Players(const Position& position) { return position.Players(); }
  static Player Mover(const Position& position) { return position.Mover(); }
  static Outcome OutcomeOf(const Position& position) {
    return position.GetOutcome();
  }
  static void Play(Position& position, Move move) { position.Play(move); }
  static void Undo(Position& position, Move move) { position.Undo(move); }
  // The small steps that a move may take, on a board that funnels all columns.
  static int MaxSteps(const Position& position) {
    return position.Dimensions().Cells();
  }
};
static_assert(UndoingGame<Ng>);

}  // namespace vierer::ng
