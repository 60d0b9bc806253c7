#include "cli/output/finds.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "analysis/miner.h"
#include "api/game.h"
#include "base/errors.h"
#include "cli/output/json.h"
#include "cli/output/problem_pages.h"

namespace vierer::cli {

using analysis::Problem;

void Finds::Add(Problem problem) {
  ++count_;
  if (options_.best) {
    const auto place = std::ranges::upper_bound(
        kept_, problem.surprise, std::greater(), &Problem::surprise);
    kept_.insert(place, std::move(problem));
    if (std::ssize(kept_) > *options_.best) kept_.pop_back();
  } else {
    Print(problem, count_);
    if (options_.sheet) kept_.push_back(std::move(problem));
  }
}

absl::Status Finds::Close() const {
  if (options_.best) {
    for (size_t i = 0; i < kept_.size(); ++i) Print(kept_[i], i + 1);
  }
  if (!options_.sheet) return absl::OkStatus();
  return base::At("--svg", WriteProblemPages(*options_.sheet, kept_));
}

// In one write, so that a kill leaves no half of it.
void Finds::Print(const Problem& problem, int64_t number) const {
  api::Game& game = *problem.game;
  game.SetTitle(absl::StrCat("Problem ", number));
  if (options_.json) {
    PrintLine({{"position", game.Position()},
               {"moves", problem.moves},
               {"keys", Json::array({MoveJson(problem.key)})},
               {"surprise", problem.surprise}});
  } else {
    std::cout << absl::StrCat(game.File(), "//  Surprise: ", problem.surprise,
                              " of 100\n\n");
  }
  std::cout.flush();
}

}  // namespace vierer::cli
