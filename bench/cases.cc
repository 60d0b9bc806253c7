#include "bench/cases.h"

#include <fstream>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace vierer::bench {

std::vector<Row> ReadTable(const std::string& path) {
  std::ifstream file(path);
  std::vector<Row> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) rows.push_back(absl::StrSplit(line, '\t'));
  if (rows.empty()) throw std::runtime_error(path + " holds no cases");
  return rows;
}

std::vector<Row> Cases(absl::string_view name) {
  return ReadTable(
      absl::StrCat(VIERER_SOURCE_DIR "/tests/cases/", name, ".tsv"));
}

}  // namespace vierer::bench
