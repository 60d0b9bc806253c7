// Other people's formats. Each importer translates its format into an entry,
// which the game's reader then checks as it does any other.

#pragma once

#include <array>
#include <optional>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/lines.h"
#include "formats/text/scanner.h"

namespace vierer::importers {

// These have lines of their own kind. Each is a text::Importer.

// GF1's log of a GIPF game.
std::optional<text::Entry> ReadGf1Log(text::LineReader& lines);
// A GIPF game from Boardspace.
std::optional<text::Entry> ReadBoardspaceSgf(text::LineReader& lines);
// A link of our own page.
std::optional<text::Entry> ReadPageLink(text::LineReader& lines);
// The address of a Connect Four solver's page, with "pos=4453".
std::optional<text::Entry> ReadSolverAddress(text::LineReader& lines);
// A Connect Four board as a nested list, or as Kaggle's list of 42.
std::optional<text::Entry> ReadBoardList(text::LineReader& lines);
// A line of the UCI Connect-4 data set.
std::optional<text::Entry> ReadUciDataLine(text::LineReader& lines);

inline constexpr std::array<text::Importer, 6> kImporters = {
    ReadGf1Log,        ReadBoardspaceSgf, ReadPageLink,
    ReadSolverAddress, ReadBoardList,     ReadUciDataLine};

// These may stand between our own keys. They rewrite their part of the entry,
// if it is in their format.

// As ng::KindOfLine(), but the rows and labels of a grid are rows too.
text::LineKind KindOfLineWithGrids(absl::string_view line,
                                   const text::Surroundings& around);
// A Connect Four grid in X and O, digits or colours.
absl::Status TranslateGrid(text::Entry& entry);
// The actions of a GIPF game from webgipf.
absl::Status TranslateWebgipf(text::Entry& entry);

}  // namespace vierer::importers
