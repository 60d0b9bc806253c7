// The lines of a problem file that have no key: each continues a list of pieces
// or of turns, belongs to the heading, or is a mistake.

#ifndef VIERER_ENGINE_GIPF_LONG_FIELDS_H_
#define VIERER_ENGINE_GIPF_LONG_FIELDS_H_

#include <array>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"

namespace vierer::gipf {

struct Resignation {
  std::optional<Player> player;  // If he is not named, the one to move.
};

// The fields that may run over several lines, without their keys.
struct LongFields {
  std::array<std::vector<text::Line>, 2> pieces;
  // Those under "Moves". Without that key, turns may stand alone.
  std::vector<text::Line> turns;
  std::optional<Resignation> resignation;  // After the last turn.
};

absl::StatusOr<LongFields> GatherLongFields(const text::Fields& fields);

}  // namespace vierer::gipf

#endif  // VIERER_ENGINE_GIPF_LONG_FIELDS_H_
