// The board for print, in the look of the page's web/ng/board.js.

#ifndef VIERER_ENGINE_NG_DIAGRAM_H_
#define VIERER_ENGINE_NG_DIAGRAM_H_

#include "engine/ng/notation.h"
#include "engine/svg.h"

namespace vierer::ng {

svg::Diagram DiagramOf(const Record& record);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_DIAGRAM_H_
