// How good a move is, compared with the best move.

#pragma once

#include <cstdint>

#include "api/searcher.h"

namespace vierer::analysis {

enum class Grade : uint8_t { kBest, kFair, kMistake, kBlunder };

// `loss` is how much of the mover's chance the move gives away, from 0 to 1.
Grade GradeOf(double loss);
// The grade of `line`, which may be `best` itself, within one analysis.
Grade GradeOf(const api::Line& line, const api::Line& best, int players);

const char* NameOf(Grade grade);  // "best", "fair", "mistake" or "blunder".
const char* MarkOf(Grade grade);  // "", "", "?" or "??".

}  // namespace vierer::analysis
