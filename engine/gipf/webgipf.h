// Reads a game as webgipf writes it: "GWi3-h3 GKb6-c6 Wi4-h4 ... xf6,g6".
//
// A push names its player, W or K. A removal stands alone, and does not say
// whose it is. Every game starts on the empty board, so under basic and
// standard rules the first six pushes only set the pieces up.

#ifndef VIERER_ENGINE_GIPF_WEBGIPF_H_
#define VIERER_ENGINE_GIPF_WEBGIPF_H_

#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "engine/text/lines.h"

namespace vierer::gipf {

bool BeginsAsWebgipf(absl::string_view line);

// The start, and the position after each turn. An error names its line.
// A tournament game that opens on the standard spots must be stated to be one.
absl::StatusOr<std::vector<Position>> ReadWebgipf(
    const std::vector<text::Line>& lines, bool is_tournament);

}  // namespace vierer::gipf

#endif  // VIERER_ENGINE_GIPF_WEBGIPF_H_
