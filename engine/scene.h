// A turn and a board as data, in the same terms for every game.
//
// Places have the names that messages use: "e5" in GIPF, and in 4Gewinnt-NG
// "4,2" for column 4, row 2 from the top.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace vierer::scene {

struct Piece {
  std::string place;
  std::string letter;  // As in position strings.
};

struct Shift {
  std::string from;
  std::string to;
};

// What a turn does, in the order in which it happens.
struct Effects {
  std::vector<Piece> taken_before;
  // The places that the new piece comes by. It stays on the last.
  std::vector<std::string> path;
  std::vector<Shift> shifted;
  std::vector<Piece> taken_after;
  std::vector<std::string> winning_line;
  std::string piece = {};  // The new piece's letter. Empty if there is none.
  // In a game with reserves, the mover's: after `taken_before`, after the new
  // piece has entered, and after `taken_after`.
  std::vector<int> reserve = {};
};

// For each letter or sign of position strings, the places that have it.
using PlacesBySign = std::map<std::string, std::vector<std::string>>;

// A position, which may be against the rules. What a game lacks stays empty.
struct Board {
  std::string game;                  // "gipf" or "ng".
  std::vector<std::string> players;  // Their letters, in the order of play.
  int mover = 0;
  std::vector<int> size = {};  // Columns and rows, if the size can vary.
  PlacesBySign pieces = {};
  PlacesBySign ground = {};  // The special cells, also those under pieces.
  std::vector<std::optional<int>> reserves = {};  // By player, if known.
  std::string rules = {};
  std::vector<std::string> entering = {};  // Who may enter GIPF pieces.
};

// A board as numbers, for programs that learn. The cells come row by row, from
// the top left.
struct Grid {
  static constexpr int16_t kNoPlace = -1;
  // NOLINTNEXTLINE(performance-enum-size): it is the type of a cell.
  enum Ground : int16_t { kOrdinary, kLeft, kRight, kVoid, kBlock };

  int rows = 0;
  int columns = 0;
  // 0 if empty, kNoPlace if no piece can stand there, and else the owner's
  // seat, from 1. A second kind of piece counts on after the last seat.
  std::vector<int16_t> pieces = {};
  std::vector<int16_t> ground = {};
};

// A part of a text picture. All parts in order give its text.
struct Stroke {
  std::string text;
  std::string place = {};                   // If it draws one.
  std::optional<int> owner = std::nullopt;  // The seat whose piece it is.
};

inline std::string TextOf(const std::vector<Stroke>& strokes) {
  std::string text;
  for (const Stroke& stroke : strokes) text += stroke.text;
  return text;
}

}  // namespace vierer::scene
