#include "analysis/grade.h"

#include <array>

namespace vierer::analysis {

Grade GradeOf(double loss) {
  if (loss >= 0.2) return Grade::kBlunder;
  if (loss >= 0.1) return Grade::kMistake;
  return loss >= 0.02 ? Grade::kFair : Grade::kBest;
}

Grade GradeOf(const api::Line& line, const api::Line& best, int players) {
  if (&line == &best) return Grade::kBest;
  const Grade grade = GradeOf(api::ChanceOf(best.score, players) -
                              api::ChanceOf(line.score, players));
  // A slower win or a quicker loss has the same chance, but is not the best.
  // Nor is a loss that may be quicker.
  const bool may_lose_sooner = !line.exact && line.score.mate.value_or(0) < 0;
  const bool is_worse = line.score.mate != best.score.mate || may_lose_sooner;
  return grade == Grade::kBest && is_worse ? Grade::kFair : grade;
}

const char* NameOf(Grade grade) {
  return std::array{"best", "fair", "mistake",
                    "blunder"}[static_cast<int>(grade)];
}

const char* MarkOf(Grade grade) {
  return std::array{"", "", "?", "??"}[static_cast<int>(grade)];
}

}  // namespace vierer::analysis
