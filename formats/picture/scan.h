// What was read from the picture of one GIPF board.

#pragma once

#include <array>
#include <complex>
#include <optional>
#include <string>
#include <vector>

namespace vierer::picture {

struct Scan {
  // The first word of a position string. It may be against the rules.
  std::string board;
  // White's and Black's. Nothing unless the picture shows both beyond doubt.
  std::optional<std::array<int, 2>> reserves;
  // The names of the spots for which `board` has only a guess.
  std::vector<std::string> doubtful;
  // True if two corners might be the top one. The spots on which that matters
  // are among the doubtful.
  bool is_sideways = false;
  // The pixels of the dots e9, i5, i1, e1, a1 and a5, as x and y.
  std::array<std::complex<double>, 6> corners;
};

}  // namespace vierer::picture
