// Each game's moves, as the door hands them out.

#ifndef VIERER_API_NAMING_H_
#define VIERER_API_NAMING_H_

#include <string>
#include <vector>

#include "api/game.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"

namespace vierer::api {

// Some moves of `position`, in the order given.
std::vector<Move> Named(const gipf::Position& position,
                        const std::vector<gipf::Position>& moves);
std::vector<Move> Named(const ng::Position& position,
                        const std::vector<ng::Cell>& moves);

std::vector<Move> ToApi(const std::vector<gipf::NamedMove>& named);

// The name alone, which is quick to give on any board.
std::string Name(const ng::Position& position, ng::Cell move);

}  // namespace vierer::api

#endif  // VIERER_API_NAMING_H_
