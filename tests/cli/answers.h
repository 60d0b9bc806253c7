// Runs a command with --json.

#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "bench/process.h"

namespace vierer::cli {

using Words = std::vector<std::string>;

inline std::vector<nlohmann::json> JsonAnswers(Words words,
                                               const std::string& input = "") {
  words.emplace_back("--json");
  std::vector<nlohmann::json> answers;
  for (const std::string& line : bench::RunVierer(words, input).Lines()) {
    answers.push_back(nlohmann::json::parse(line));
  }
  return answers;
}

}  // namespace vierer::cli
