// The board for print, in the look of the page's web/ng/board.js.

#ifndef VIERER_FORMATS_NG_DIAGRAM_H_
#define VIERER_FORMATS_NG_DIAGRAM_H_

#include "formats/ng/board_file.h"
#include "formats/svg.h"

namespace vierer::ng {

svg::Diagram DiagramOf(const Problem& record);

}  // namespace vierer::ng

#endif  // VIERER_FORMATS_NG_DIAGRAM_H_
