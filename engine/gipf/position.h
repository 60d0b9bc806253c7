// A GIPF position, the three steps that change it, and the end of the game.

#pragma once

#include <compare>
#include <cstdint>
#include <utility>

#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/rows.h"

namespace vierer::gipf {

enum class Rules : uint8_t { kBasic, kStandard, kTournament };
enum class Piece : uint8_t { kSingle, kGipf };

inline constexpr Player kWhite = 0;
inline constexpr Player kBlack = 1;

constexpr Player Opponent(Player player) { return player ^ 1; }

// The pieces that each player owns in an ordinary game.
constexpr int PiecesEach(Rules rules) {
  return rules == Rules::kBasic ? 15 : 18;
}
// The most that a player may own. Under basic rules, the rulebook's handicap
// gives him up to three more than PiecesEach().
inline constexpr int kMaxPiecesEach = 18;

// Everything is held as the mover sees it, so no rule depends on colour.
struct Position {
  Bits mine = 0;
  Bits theirs = 0;
  Bits gipfs = 0;  // Of both colours.
  uint8_t my_reserve = 0;
  uint8_t their_reserve = 0;
  // Who may still enter GIPF pieces, under tournament rules.
  bool i_enter = false;
  bool they_enter = false;
  Player mover = kWhite;
  Rules rules = Rules::kStandard;

  constexpr Bits Occupied() const { return mine | theirs; }
  constexpr Bits PiecesOf(Player player) const {
    return player == mover ? mine : theirs;
  }
  constexpr int ReserveOf(Player player) const {
    return player == mover ? my_reserve : their_reserve;
  }
  constexpr bool Enters(Player player) const {
    return player == mover ? i_enter : they_enter;
  }

  constexpr auto operator<=>(const Position&) const = default;

  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Position& p) {
    return Hash::combine(std::move(hash), p.mine, p.theirs, p.gipfs,
                         p.my_reserve, p.their_reserve);
  }
};

constexpr Position StartPosition(Rules rules) {
  if (rules == Rules::kTournament) {
    return {.my_reserve = 18,
            .their_reserve = 18,
            .i_enter = true,
            .they_enter = true,
            .rules = rules};
  }
  const auto at = [](char column, int number) {
    return Point::At(column, number).Mask();
  };
  const Bits white = at('b', 5) | at('e', 2) | at('h', 5);
  const Bits black = at('b', 2) | at('e', 8) | at('h', 2);
  return {.mine = white,
          .theirs = black,
          .gipfs = rules == Rules::kBasic ? 0 : white | black,
          .my_reserve = 12,
          .their_reserve = 12,
          .rules = rules};
}

// The same board with the other player to move.
constexpr Position Passed(const Position& p) {
  return {.mine = p.theirs,
          .theirs = p.mine,
          .gipfs = p.gipfs,
          .my_reserve = p.their_reserve,
          .their_reserve = p.my_reserve,
          .i_enter = p.they_enter,
          .they_enter = p.i_enter,
          .mover = Opponent(p.mover),
          .rules = p.rules};
}

constexpr bool MayEnter(const Position& p, Piece piece) {
  if (piece == Piece::kGipf) return p.i_enter && p.my_reserve >= 2;
  return p.my_reserve >= 1 && (!p.i_enter || (p.mine & p.gipfs) != 0);
}

// The two steps below build their result field by field. Copying the whole
// struct would read with wide loads what narrow stores have just written (a
// store-forwarding stall).

// Requires MayEnter() and a line that is not full. The mover stays.
constexpr Position Pushed(const Position& p, const Push& push, Piece piece) {
  const Bits chain = push.Chain(p.Occupied());
  const bool gipf = piece == Piece::kGipf;
  return {.mine = push.Shove(p.mine, chain) | push.entry,
          .theirs = push.Shove(p.theirs, chain),
          .gipfs = push.Shove(p.gipfs, chain) | (gipf ? push.entry : 0),
          .my_reserve = static_cast<uint8_t>(p.my_reserve - (gipf ? 2 : 1)),
          .their_reserve = p.their_reserve,
          .i_enter = gipf,
          .they_enter = p.they_enter,
          .mover = p.mover,
          .rules = p.rules};
}

// The mover takes `taken` off the board, and stays the mover.
constexpr Position Removed(const Position& p, Bits taken) {
  const Bits returned = taken & p.mine;
  // A player who loses his last GIPF piece may not enter another.
  const auto loses_last = [taken](Bits gipfs) {
    return gipfs != 0 && (gipfs & ~taken) == 0;
  };
  return {.mine = p.mine & ~taken,
          .theirs = p.theirs & ~taken,
          .gipfs = p.gipfs & ~taken,
          .my_reserve = static_cast<uint8_t>(p.my_reserve + Count(returned) +
                                             Count(returned & p.gipfs)),
          .their_reserve = p.their_reserve,
          .i_enter = p.i_enter && !loses_last(p.mine & p.gipfs),
          .they_enter = p.they_enter && !loses_last(p.theirs & p.gipfs),
          .mover = p.mover,
          .rules = p.rules};
}

constexpr bool MoverLacksGipf(const Position& p) {
  return (p.mine & p.gipfs) == 0 && p.rules != Rules::kBasic && !p.i_enter;
}
constexpr bool OpponentLacksGipf(const Position& p) {
  return MoverLacksGipf(Passed(p));
}
constexpr bool EitherLacksGipf(const Position& p) {
  return MoverLacksGipf(p) || OpponentLacksGipf(p);
}

// Whether the mover has won by the removals that he has made so far this turn.
constexpr bool HasWonByRemoval(const Position& p) {
  return OpponentLacksGipf(p) && !MoverLacksGipf(p);
}

inline Outcome OutcomeOf(const Position& p) {
  // If both lack one, the player who has just moved took his own, and loses.
  if (OpponentLacksGipf(p)) return Outcome::WinFor(p.mover);
  if (MoverLacksGipf(p)) return Outcome::WinFor(Opponent(p.mover));
  // Any row can refill the reserve, even one of four GIPF pieces.
  if (p.my_reserve == 0 && !HasRow(p.mine)) {
    return Outcome::WinFor(Opponent(p.mover));
  }
  return Outcome::Undecided();
}

}  // namespace vierer::gipf
