// Measures vierer beside baselines, peers and earlier builds.
// docs/contributors/performance.md explains the method.

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include "base/printable.h"
#include "base/words.h"
#include "bench/parts/parts.h"

namespace vierer::bench {
namespace {

void Run(const std::vector<std::string>& arguments) {
  std::vector<std::string> names;
  std::vector<std::string> peers;
  std::string sets;
  std::string other;
  int games = 400;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const auto value = [&]() -> const std::string& {
      if (++i == arguments.size())
        throw std::invalid_argument(word + " needs a value");
      return arguments[i];
    };
    if (word == "--games") {
      games = base::ParseCount(value()).value_or(0);
      if (games == 0)
        throw std::invalid_argument("--games needs a number from 1");
    } else if (word == "--peer") {
      peers.push_back(value());
    } else if (word == "--sets") {
      sets = value();
    } else if (word == "--beside") {
      other = value();
    } else {
      names.push_back(word);
    }
  }
  std::vector<Part> parts = GipfParts();
  std::ranges::copy(NgParts(peers, sets), std::back_inserter(parts));
  std::ranges::copy(BesideParts(other), std::back_inserter(parts));
  std::ranges::copy(StrengthParts(games, peers, other),
                    std::back_inserter(parts));
  std::ranges::copy(LevelParts(games), std::back_inserter(parts));
  parts.insert(parts.end(),
               {{"stop", MeasureStop},
                {"perfect", [=] { CheckPerfectPlay(games); }, false},
                {"chances", [=] { CalibrateChances(games); }, false},
                {"mine", MineProblems, false},
                {"batch", SolveBatches, false}});

  std::vector<Part> chosen;
  if (names.empty()) {
    std::ranges::copy_if(parts, std::back_inserter(chosen), &Part::by_default);
  }
  for (const std::string& name : names) {
    const auto part = std::ranges::find(parts, name, &Part::name);
    if (part == parts.end()) {
      throw std::invalid_argument("there is no part \"" + name +
                                  "\"; ./dev help lists them");
    }
    chosen.push_back(*part);
  }
  for (const Part& part : chosen) part.run();
}

}  // namespace
}  // namespace vierer::bench

int main(int argc, char** argv) {
  // Each line shows at once, also through a pipe.
  static_cast<void>(std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ));
  try {
    vierer::bench::Run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "bench: " << vierer::base::Printable(error.what()) << '\n';
    return 1;
  }
}
