// The position of the playing searches on any board, for any number of players.
// A move updates the sixteen windows through its cell.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "search/ng/eval/threat_list.h"

namespace vierer::ng {

// A window is four cells in a line. It is *live* while one player at most has
// stones in it, and no void or block lies in it.
class LargeBoardState {
 public:
  // What a live window adds to the activity of its cells, by its stones.
  static constexpr std::array<int, 5> kActivity = {0, 3, 14, 256, 0};

  explicit LargeBoardState(const Position& position);

  const Position& Rules() const { return position_; }
  uint64_t Key() const { return key_; }

  // The sum over all players' live windows through a free cell.
  int Activity(Cell cell) const { return activity_[cell + margin_]; }
  // Of a player's live windows, and of everybody's.
  int Worth(Player player) const { return sides_[player].worth; }
  int TotalWorth() const { return total_worth_; }

  bool HasThreats(Player player) const { return sides_[player].threes > 0; }
  // Whether a stone of his in this free cell would make a line.
  bool IsThreat(Player player, Cell cell) const {
    return Activity(cell) >= kActivity[3] && position_.Completes(player, cell);
  }

  // Empty unless two play.
  const ThreatList& Threats() const { return threats_; }

  void Play(Cell cell);
  void Undo(Cell cell);

 private:
  // Stones are removed in reverse order, so the owner of the first stone stays
  // the window's owner until it is empty.
  struct Window {
    Stone owner = kNoStone;
    uint8_t own = 0;
    uint8_t foreign = 0;
  };
  struct Side {
    int worth = 0;
    int threes = 0;
  };

  // Puts a stone into the windows through a cell, or with -1 takes it out.
  // kNoStone stands for a void, a block or a cell off the board.
  void Enter(Cell cell, Stone stone, int sign);

  void NoteIfThreat(Cell cell, Player player, Cell cause);

  Position position_;
  uint64_t key_;
  // Of cells before the first and after the last, so that every window fits.
  int margin_;
  std::vector<std::array<Window, 4>> windows_;  // By first cell, then by step.
  std::vector<int16_t> activity_;
  std::vector<Side> sides_;
  int total_worth_ = 0;
  ThreatList threats_;
};

struct LargeBoardGame {
  using Position = LargeBoardState;
  using Move = Cell;

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const LargeBoardState& state, const Visit& visit) {
      return Ng::Generator().ForEachMove(state.Rules(), visit);
    }
  };

  static int Players(const LargeBoardState& state) {
    return state.Rules().Players();
  }
  static Player Mover(const LargeBoardState& state) {
    return state.Rules().Mover();
  }
  static Outcome OutcomeOf(const LargeBoardState& state) {
    return state.Rules().GetOutcome();
  }
  static void Play(LargeBoardState& state, Move move) { state.Play(move); }
  static void Undo(LargeBoardState& state, Move move) { state.Undo(move); }
};
static_assert(UndoingGame<LargeBoardGame>);

}  // namespace vierer::ng
