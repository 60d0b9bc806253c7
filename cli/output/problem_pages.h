// --svg NAME.svg: pages of problems for print, and separate pages of solutions.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "api/views.h"

namespace vierer::cli {

struct PrintedProblem {
  api::Diagram diagram;
  svg::Section solution;
};

// True if the argument after --svg is meant for it, and is no input file.
bool NamesPages(const std::string& argument);
absl::Status CheckPagesName(const std::string& first);

// Checks before the work starts that the pages can be written. The error is
// kAlreadyExists if the folder has pages of that name.
absl::Status CheckProblemPagesPath(const std::optional<std::string>& first);

// Writes NAME.svg, NAME-2.svg and so on, and then NAME-solutions.svg likewise.
// It replaces no file: if the name is taken by now, it uses NAME_2, and says
// so.
absl::Status WriteProblemPages(const std::string& first,
                               const std::vector<PrintedProblem>& problems);

}  // namespace vierer::cli
