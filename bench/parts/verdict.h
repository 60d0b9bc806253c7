// What `vierer solve --json` has proved, in a form that can be compared.

#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>

namespace vierer::bench {

struct Verdict {
  static Verdict Of(const std::string& json) {
    const auto answer = nlohmann::json::parse(json);
    Verdict verdict = {.complete = answer.at("complete"),
                       .result = answer.at("result"),
                       .moves = answer.at("moves"),
                       .keys = {}};
    for (const auto& key : answer.at("keys")) {
      verdict.keys.insert(key.at("position").get<std::string>());
    }
    return verdict;
  }

  bool operator==(const Verdict&) const = default;

  bool complete = false;
  std::string result;
  int moves = 0;
  std::set<std::string> keys;  // The positions after them.
};

}  // namespace vierer::bench
