// Problem files, move lists and game records.

#ifndef VIERER_ENGINE_GIPF_FILES_H_
#define VIERER_ENGINE_GIPF_FILES_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/gipf/position.h"
#include "engine/text/records.h"
#include "engine/text/sheets.h"

namespace vierer::gipf {

struct Problem {
  std::string title = {};
  // The position given, then the one after each turn. The last is the problem.
  std::vector<Position> history;
  std::optional<int> goal = std::nullopt;  // "Win in so many moves."
  text::Notes notes = {};
  std::string warning = {};  // Where the file contradicts itself.
};

absl::StatusOr<Problem> ReadProblem(const text::Sheet& sheet);

// The problem as a person would type it, with its picture as a comment.
std::string WriteProblem(const Problem& problem);

// The whole game: the position given, the notes and the turns. It has no goal,
// which holds for one position only.
std::string WriteRecord(const Problem& problem);

std::vector<std::string> TurnNames(const Problem& problem);

}  // namespace vierer::gipf

#endif  // VIERER_ENGINE_GIPF_FILES_H_
