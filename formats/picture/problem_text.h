// Writes what was read from a picture as a problem file, for a person to check.

#pragma once

#include <string>

#include "formats/picture/scan.h"

namespace vierer::picture {

bool HasGipfPiece(const Scan& scan);

// The keys for the pieces, the reserves and the doubts, and then the board as a
// comment. Unknown reserves are a comment too.
std::string ProblemText(const Scan& scan);

}  // namespace vierer::picture
