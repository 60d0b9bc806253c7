// Plays matches by vierer match, and prints their results.

#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::bench {

struct MatchSetting {
  std::string name;
  std::vector<std::string> input;
  int players = 2;
  int random_turns = 4;
};

MatchSetting Gipf();
MatchSetting ConnectFour();
// The hundred boards with arrows, voids and blocks.
MatchSetting Boards(int players);

// Prints a row for each match, from the first engine's side.
class MatchTable {
 public:
  MatchTable(absl::string_view part, int movetime, int games, int threads = 1);

  // `other` takes all seats but one. Returns the first engine's score, from 0
  // to 1.
  double Add(const MatchSetting& setting, absl::string_view label,
             const std::string& first, const std::string& other);

 private:
  nlohmann::json Play(const MatchSetting& setting, const std::string& first,
                      const std::string& other);

  std::string folder_;
  int movetime_;
  int games_;
  int games_at_once_;
  int rows_ = 0;
};

}  // namespace vierer::bench
