// The board for print, in the look of the page's web/gipf/board.js.

#pragma once

#include "formats/gipf/problem_file.h"
#include "formats/svg.h"

namespace vierer::gipf {

svg::Diagram DiagramOf(const Problem& problem);

}  // namespace vierer::gipf
