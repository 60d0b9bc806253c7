// What is shown or written of a game: pictures, files and help.

#pragma once

#include <string>
#include <vector>

#include "api/game.h"
#include "api/state.h"
#include "base/message.h"
#include "engine/scene.h"
#include "formats/svg.h"
#include "formats/svg_pages.h"

namespace vierer::api {

using Board = scene::Board;
using Diagram = svg::Diagram;
using Grid = scene::Grid;
using Stroke = scene::Stroke;

// For a person who is new to a game. Each line has at most 79 characters, and
// ends with a line feed.
struct Primer {
  std::string rules;
  std::string moves;  // How to write one.
};

// The board as data. See also ReadBoard() in api/open.h.
Board BoardOf(const State& state);
// The board as numbers.
Grid GridOf(const State& state);
// The board, drawn in text.
std::string Picture(const State& state);
// The same in pieces that can be coloured.
std::vector<Stroke> Strokes(const State& state);
Primer PrimerFor(const State& state);
// For a board's designer: cells that no stone can reach, and the like.
std::vector<base::Message> FlawsOf(const State& state);

// The board for print, with its title, author and goal. svg::Document() frames
// it.
Diagram DiagramOf(const Game& game);
// A file that reads back as the present position, with its title and goal.
std::string ProblemFile(const Game& game);
// A file that reads back as the whole game: start, turns, title and notes.
std::string RecordFile(const Game& game);
// All moves of the record, with "(" and ")" around each variation, and each
// comment in braces.
std::vector<std::string> AnnotatedTurns(const Game& game);

}  // namespace vierer::api
