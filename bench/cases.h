// The positions and right answers that tests and benchmarks share.

#pragma once

#include <random>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::bench {

using Row = std::vector<std::string>;

// The lines of a tab-separated file after the first, which names the columns.
// Throws if there are none, since a loop over no cases would pass without
// testing anything.
std::vector<Row> ReadTable(const std::string& path);

// A table of tests/cases, such as "gipf-perft".
std::vector<Row> Cases(absl::string_view name);

struct Scored {
  std::string moves;
  int score = 0;
};

// Lines of moves and a score. Empty if the file is not there.
std::vector<Scored> ReadScored(const std::string& path);

// One of Pascal Pons' sets, such as "L2_R2". They lie beside a developer's
// checkout and not in it; empty if they are not there.
std::vector<Scored> PonsSet(absl::string_view name);

// John Tromp's value of an empty board.
struct EmptyBoard {
  ng::Size size;
  int last_ply = 0;  // Of a perfect game that is won; 0 for a draw.
};
// The smallest first.
std::vector<EmptyBoard> TrompsBoards();

// Without stones. About `percent_special` percent of the cells are arrows,
// voids or blocks.
ng::Setup RandomBoard(ng::Size size, int percent_special, std::mt19937& random);

}  // namespace vierer::bench
