// The board, drawn in text.

#ifndef VIERER_ENGINE_NG_PICTURE_H_
#define VIERER_ENGINE_NG_PICTURE_H_

#include <string>
#include <vector>

#include "engine/ng/position.h"
#include "engine/scene.h"

namespace vierer::ng {

// For the eye: with the arrows that lie under stones, as in "a>", and who is to
// move.
std::string Picture(const Position& position);
std::vector<scene::Stroke> Strokes(const Position& position);

// The column header and the rows, as a board file has them.
std::string FilePicture(const Position& position);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_PICTURE_H_
