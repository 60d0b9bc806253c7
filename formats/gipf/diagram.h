// The board for print, in the look of the page's web/gipf/board.js.

#ifndef VIERER_FORMATS_GIPF_DIAGRAM_H_
#define VIERER_FORMATS_GIPF_DIAGRAM_H_

#include "formats/gipf/problem_file.h"
#include "formats/svg.h"

namespace vierer::gipf {

svg::Diagram DiagramOf(const Problem& problem);

}  // namespace vierer::gipf

#endif  // VIERER_FORMATS_GIPF_DIAGRAM_H_
