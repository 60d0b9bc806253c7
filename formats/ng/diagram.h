// The board for print, in the look of the page's web/ng/board.js.

#pragma once

#include "formats/ng/board_file.h"
#include "formats/svg.h"

namespace vierer::ng {

svg::Diagram DiagramOf(const Problem& record);

}  // namespace vierer::ng
