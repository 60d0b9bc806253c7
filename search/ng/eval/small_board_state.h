// The position of the playing searches on a board of up to 128 bits: a few
// bitboards, with every player's threats.

#pragma once

#include <array>
#include <cstdint>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/word_game.h"
#include "search/ng/eval/hash_keys.h"
#include "search/ng/eval/zugzwang.h"
#include "search/ng/node.h"

namespace vierer::ng {

inline constexpr int kMaxSmallBoardPlayers = 4;

// The bitboards that all positions of one board share.
template <typename Shape>
struct BoardMasks : Nodes<Shape> {
  using Bits = Shape::Bits;

  explicit BoardMasks(const Board& board) : Nodes<Shape>(board) {
    ForEachEvenCell(board, [this](Cell cell) { evens |= Bits{1} << cell; });
  }

  Bits evens = 0;
};

template <typename Shape>
struct SmallBoardState {
  using Bits = Shape::Bits;

  // The masks must be those of the position's board, and outlive this object.
  SmallBoardState(const BoardMasks<Shape>& board_masks,
                  const Position& position)
      : open(position.Open().As<Bits>()),
        landings(board_masks.Landings(open)),
        masks(&board_masks),
        key(KeyOf(position)),
        players(position.Players()),
        mover(position.Mover()),
        outcome(position.GetOutcome()) {
    const WordPosition<Shape> words(position);
    for (int player = 0; player < players; ++player) {
      stones[player] = words.stones[player];
      threats[player] = masks->frame.Threats(stones[player]) & Free();
    }
  }

  // The cells that a stone may yet come to.
  Bits Free() const { return Shape::kPlain ? open : open & masks->Usable(); }
  Player After(Player player) const {
    return player + 1 == players ? 0 : player + 1;
  }
  // The landings after which the next player cannot win at once.
  Bits Safe() const {
    if (players == 1) return landings;
    return masks->Safe(open, landings, threats[After(mover)] & open);
  }

  // Requires one of the landings. Does not update the key, which a playout does
  // not need.
  void Drop(Bits move) {
    if ((threats[mover] & move) != 0) outcome = Outcome::WinFor(mover);
    open ^= masks->Shaft(move);
    landings = masks->LandingsAfter(move, landings, open);
    if (landings == 0 && !outcome.IsOver()) outcome = Outcome::Draw();
    stones[mover] |= move;
    threats[mover] = masks->frame.Threats(stones[mover]) & Free();
    mover = After(mover);
  }

  std::array<Bits, kMaxSmallBoardPlayers> stones = {};
  // The cells that would complete a line. Others may have filled some since.
  std::array<Bits, kMaxSmallBoardPlayers> threats = {};
  Bits open;
  Bits landings;
  const BoardMasks<Shape>* masks;
  uint64_t key;
  uint8_t players;
  Player mover;
  Outcome outcome;
};

template <typename Shape>
struct SmallBoardGame {
  using Position = SmallBoardState<Shape>;
  using Move = Cell;
  using Bits = Shape::Bits;

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& state, const Visit& visit) {
      if (state.outcome.IsOver()) return kGoOn;
      for (Bits rest = state.landings; rest != 0; rest &= rest - 1) {
        if (visit(First(rest))) return kStop;
      }
      return kGoOn;
    }
  };

  static int Players(const Position& state) { return state.players; }
  static Player Mover(const Position& state) { return state.mover; }
  static Outcome OutcomeOf(const Position& state) { return state.outcome; }
  static void Play(Position& state, Move move) {
    state.key ^= KeyOfStone(move, state.mover);
    state.Drop(Bits{1} << move);
  }
};

}  // namespace vierer::ng
