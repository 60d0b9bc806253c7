// What the GIPF tests share: positions from text, and seeded random ones.

#pragma once

#include <cstdint>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"

namespace vierer {

// Under a sanitizer, the long loops take only every kStride-th case.
#ifdef VIERER_SAMPLED
inline constexpr int kStride = 12;
#else
inline constexpr int kStride = 1;
#endif

// Other people's files, which lie beside a developer's checkout and not in it.
inline constexpr char kDataFolder[] = VIERER_SOURCE_DIR "/../shared/data";

}  // namespace vierer

namespace vierer::gipf {

// Several rows of GIPF pieces, before and after the push: 6,583 moves.
inline constexpr absl::string_view kCrowded =
    "bwbb/1wW2/Bwwww1/BWwwWbB/1wbbwb/1wb1b/bw2 w 0 2 standard";

// Composed to have 299,024 moves, some hundreds of which win at once.
inline constexpr absl::string_view kComposed =
    "B1W1/1W3/2W3/BBWWWWB/1B1W2/B2B1/3W w 0 4 standard";

void PrintTo(const Position& position, std::ostream* out);

// Throws if the string is wrong.
Position At(absl::string_view position);

// The position string after `turns`, or else the error's message.
std::string Played(absl::string_view position, absl::string_view turns);

std::vector<Position> MovesOf(const Position& position);

std::set<std::string> Strings(const std::vector<Position>& positions);
// "a|b|c", as the cases write a set of positions.
std::set<std::string> SplitSet(absl::string_view joined);

// Games that are not over, under all rules: a third from random play, and the
// others composed, with few reserves, many GIPF pieces and nearly whole rows.
// It divides `count` by kStride itself.
std::vector<Position> RandomPositions(uint32_t seed, int count);

}  // namespace vierer::gipf
