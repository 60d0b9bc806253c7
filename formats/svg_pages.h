// SVG documents for print: one diagram, or A4 pages of diagrams or of text.
// They use no style sheet, since many programs that print ignore those.

#pragma once

#include <string>
#include <vector>

#include "formats/svg.h"

namespace vierer::svg {

// A heading, and lines of text in a font of fixed width.
struct Section {
  std::string heading;
  std::string text;
};

// Several diagrams make A4 pages, one beneath the other.
std::string Document(const std::vector<Diagram>& diagrams);

// A document for each A4 page. A page has four diagrams.
std::vector<std::string> Pages(const std::vector<Diagram>& diagrams);
// A section is split only if no page can hold it.
std::vector<std::string> Pages(const std::vector<Section>& sections);

}  // namespace vierer::svg
