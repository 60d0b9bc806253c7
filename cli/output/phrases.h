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

// "a3-c5 (= a5-c5)"
std::string AllNames(const api::Move& move);

// "White has won: Black has no GIPF piece; write one as Gc5."
std::string EndingSentence(const api::Ending& ending);

// "+0.35", "win in 3", "loss in 2", or "draw" where that is proved. A length
// that is only a bound reads "loss in at most 19".
std::string ScoreText(const api::Line& line);

// "0.25 s, 3.1 million positions"
std::string Effort(double seconds, uint64_t nodes);

}  // namespace vierer::cli
