// Reads the tab-separated files of right answers.

#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::bench {

using Row = std::vector<std::string>;

// The lines after the first, which names the columns. Throws if there are none,
// since a loop over no cases would pass without testing anything.
std::vector<Row> ReadTable(const std::string& path);

// A table of tests/cases, such as "gipf-perft".
std::vector<Row> Cases(absl::string_view name);

}  // namespace vierer::bench
