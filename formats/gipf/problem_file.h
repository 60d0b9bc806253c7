// GIPF's problem files and game records.

#pragma once

#include <array>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "engine/scene.h"
#include "formats/text/entry.h"
#include "formats/text/record.h"

namespace vierer::gipf {

struct Problem : text::Metadata {
  explicit Problem(const Position& start) : history({start}) {}

  // The position given, then the one after each turn. The last is the problem.
  std::vector<Position> history;
};

absl::StatusOr<Problem> ReadProblem(const text::Entry& entry);
// Plays on by a move list. After an error, some of it may have been played.
absl::Status PlayMoveList(absl::string_view list, Problem& problem);
// A goal for the present position.
absl::StatusOr<Goal> ParseGoal(absl::string_view text, Problem problem);

// The problem as a person would type it, with its picture as a comment.
std::string WriteProblem(const Problem& problem);
// Parts of it, for a position that may be against the rules.
std::string WritePieces(const Position& position);
std::string WriteReserves(std::array<int, 2> reserves);
std::string WriteComment(const std::vector<scene::Stroke>& board);

// The whole game: the position given, the notes and the turns.
std::string WriteRecord(const Problem& problem);

std::vector<std::string> TurnNames(const std::vector<Position>& history);

}  // namespace vierer::gipf
