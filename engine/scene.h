// A turn and a board as data, in the same terms for every game.
//
// Places have the names that messages use: "e5" in GIPF, and in 4Gewinnt-NG
// "4,2" for column 4, row 2 from the top.

#ifndef VIERER_ENGINE_SCENE_H_
#define VIERER_ENGINE_SCENE_H_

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
};

// A stretch of a picture. All of them in a row give its text.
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

#endif  // VIERER_ENGINE_SCENE_H_
