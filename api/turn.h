// A turn and a board as data, so that a front end needs no rules of its own.

#ifndef VIERER_API_TURN_H_
#define VIERER_API_TURN_H_

#include "engine/scene.h"

namespace vierer::api {

using Effects = scene::Effects;
using Piece = scene::Piece;
using Shift = scene::Shift;
using Stroke = scene::Stroke;

}  // namespace vierer::api

#endif  // VIERER_API_TURN_H_
