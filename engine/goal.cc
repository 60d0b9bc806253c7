#include "engine/goal.h"

#include <array>

#include "absl/strings/str_cat.h"

namespace vierer {

std::string GoalText(const Goal& goal) {
  constexpr std::array kNames = {"win", "best move", "survive", "only defence",
                                 "capture a GIPF piece"};
  const char* const name = kNames[static_cast<int>(goal.aim)];
  if (!goal.moves) return name;
  return absl::StrCat(name, goal.aim == Aim::kSurvive ? " " : " in ",
                      *goal.moves);
}

}  // namespace vierer
