// Moves and lines in text. Where a move is a column's number, it never stands
// alone, since lengths and move numbers are numbers too.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "api/state.h"

namespace vierer::cli {

bool IsColumn(const api::Move& move);

// "column 3" or "e1-e5", with the move's other names.
std::string Phrase(const api::Move& move);
// "column 3 or 6". Requires a move.
std::string Phrase(const std::vector<api::Move>& moves, size_t omitted = 0);
// "Column 3" or "e1-e5", to begin a sentence.
std::string Subject(const api::Move& move);

// "a:3" or "e1-e5".
std::string InLine(const api::Seat& mover, const api::Move& move);
// The same for each move of a line from `state`.
std::vector<std::string> InLine(const api::State& state,
                                const std::vector<api::Move>& line);
// " (player:column)", or nothing where that needs no explaining.
std::string LineLegend(const api::Move& move);
// As much of a line as fits, and "..." for the rest.
std::string ShortLine(const api::State& state,
                      const std::vector<api::Move>& line, size_t width);

// `head`, and then the parts with `gap` between them. It breaks between parts,
// and goes on beneath the first. It ends in a line break.
std::string Wrapped(const std::string& head,
                    const std::vector<std::string>& parts,
                    const std::string& gap = " ");

}  // namespace vierer::cli
