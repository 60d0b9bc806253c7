// The keys of a problem file.

#ifndef VIERER_ENGINE_GIPF_FILE_KEYS_H_
#define VIERER_ENGINE_GIPF_FILE_KEYS_H_

#include <array>

#include "engine/gipf/position.h"
#include "engine/text/fields.h"

namespace vierer::gipf {

inline constexpr text::Key kRules = {.english = "Rules", .german = "Regeln"};
inline constexpr text::Key kReserve = {.english = "Reserve",
                                       .german = "Vorrat"};
inline constexpr text::Key kEntering = {.english = "Entering",
                                        .german = "Einsetzen"};
inline constexpr std::array<text::Key, 2> kPieces = {
    text::Key{.english = "White", .german = "Weiß"},
    text::Key{.english = "Black", .german = "Schwarz"}};
inline constexpr std::array kKeys = {
    text::kTitle,  kRules,    kPieces[kWhite], kPieces[kBlack], kReserve,
    text::kToMove, kEntering, text::kGoal,     text::kPosition, text::kMoves};

}  // namespace vierer::gipf

#endif  // VIERER_ENGINE_GIPF_FILE_KEYS_H_
