// GIPF's keys, and how to recognise its position strings and turns.

#pragma once

#include <array>

#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"

namespace vierer::gipf {

inline constexpr text::Key kRules = {"Rules", "Regeln", text::Role::kSetting};
inline constexpr text::Key kReserve = {"Reserve", "Vorrat",
                                       text::Role::kSetting};
inline constexpr text::Key kLost = {"Lost", "Verloren", text::Role::kSetting};
inline constexpr text::Key kEntering = {"Entering", "Einsetzen",
                                        text::Role::kSetting};
// The spots that `vierer scan` was not sure of. It stops a file from being
// used.
inline constexpr text::Key kDoubtful = {"Doubtful", "Unsicher",
                                        text::Role::kSetting};
// By player.
inline constexpr std::array kPieces = {
    text::Key{"White", "Weiß", text::Role::kPieces},
    text::Key{"Black", "Schwarz", text::Role::kPieces}};
inline constexpr std::array kKeys = {kRules,   kPieces[kWhite], kPieces[kBlack],
                                     kReserve, kLost,           kEntering,
                                     kDoubtful};

text::LineKind KindOfLine(absl::string_view line,
                          const text::Surroundings& around);

inline constexpr text::Syntax kSyntax = {
    .game = "GIPF", .keys = kKeys, .kind_of = KindOfLine};

}  // namespace vierer::gipf
