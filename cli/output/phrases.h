// The wording that commands share.

#pragma once

#include <cstdint>
#include <string>

#include "cli/entry.h"

namespace vierer::cli {

// The file's title, or else "Problem 3".
std::string TitleOf(const Entry& entry);

// Prints the title and the board at once, so that a person can check them while
// the search runs.
void PrintHeading(const Entry& entry);
// For an answer that has no heading: a board that was read from a picture goes
// to stderr, so that it can be checked.
void ShowScannedBoard(const Entry& entry);

// "White has won: Black has no GIPF piece; write one as Gc5."
std::string EndingSentence(const api::Ending& ending);

// "+0.35", "wins in 3 moves", or "draws" where that is proved. A length that is
// only a bound reads "loses in at most 19 moves".
std::string ScoreText(const api::Line& line);

// From 1 to 99, so that no estimate is rounded to a certainty.
double EstimatedPercent(double chance);

// "White's chance is about 63%."
std::string ChanceSentence(const api::State& state, const api::Line& line);

// "0.25 s, 3.1 million positions"
std::string Effort(double seconds, uint64_t nodes);

}  // namespace vierer::cli
