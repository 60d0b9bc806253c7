// mine --svg: pages of problems for print, and separate pages of solutions.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "analysis/miner.h"

namespace vierer::cli {

// Checks before the mining starts that the pages can be written. The error is
// kAlreadyExists if the folder has pages of that name.
absl::Status CheckProblemPagesPath(const std::optional<std::string>& first);

// Writes NAME.svg, NAME-2.svg and so on, and then NAME-solutions.svg likewise.
// It replaces no file: if the name is taken by now, it uses NAME_2, and says
// so.
absl::Status WriteProblemPages(const std::string& first,
                               const std::vector<analysis::Problem>& problems);

}  // namespace vierer::cli
