#include "bench/cases.h"

#include <algorithm>
#include <array>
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

std::vector<Scored> ReadScored(const std::string& path) {
  std::ifstream file(path);
  std::vector<Scored> set;
  for (Scored line; file >> line.moves >> line.score;) set.push_back(line);
  return set;
}

std::vector<Scored> PonsSet(absl::string_view name) {
  return ReadScored(
      absl::StrCat(VIERER_SOURCE_DIR "/../shared/data/pons/Test_", name));
}

std::vector<EmptyBoard> TrompsBoards() {
  // By height, then width, both from 4.
  const std::vector<std::vector<int>> last_plies = {{0, 0, 24, 0, 32, 36},
                                                    {0, 0, 0, 0, 39, 41},
                                                    {0, 0, 36, 41, 48, 52},
                                                    {0, 0, 41, 0, 53, 55},
                                                    {0, 0, 48, 55, 62}};
  std::vector<EmptyBoard> boards;
  int height = 4;
  for (const std::vector<int>& row : last_plies) {
    int width = 4;
    for (const int last_ply : row)
      boards.push_back({{width++, height}, last_ply});
    ++height;
  }
  std::ranges::stable_sort(boards, {}, [](const EmptyBoard& board) {
    return board.size.width * board.size.height;
  });
  return boards;
}

ng::Setup RandomBoard(ng::Size size, int percent_special,
                      std::mt19937& random) {
  constexpr std::array kSpecial = {ng::Ground::kVoid, ng::Ground::kLeft,
                                   ng::Ground::kRight, ng::Ground::kBlock};
  ng::Setup setup = ng::Setup::Empty(size);
  for (ng::Square& square : setup.squares) {
    if (square.ground == ng::Ground::kOrdinary &&
        static_cast<int>(random() % 100) < percent_special) {
      square.ground = kSpecial[random() % kSpecial.size()];
    }
  }
  return setup;
}

}  // namespace vierer::bench
