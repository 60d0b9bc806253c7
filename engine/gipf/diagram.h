// The board for print, in the look of the page's web/gipf/board.js.

#ifndef VIERER_ENGINE_GIPF_DIAGRAM_H_
#define VIERER_ENGINE_GIPF_DIAGRAM_H_

#include "engine/gipf/files.h"
#include "engine/svg.h"

namespace vierer::gipf {

svg::Diagram DiagramOf(const Problem& problem);

}  // namespace vierer::gipf

#endif  // VIERER_ENGINE_GIPF_DIAGRAM_H_
