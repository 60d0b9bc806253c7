// Measures vierer beside baselines and peers. docs/contributors/performance.md
// explains the method.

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
  int games = 400;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i] == "--games") {
      games = ++i < arguments.size()
                  ? base::ParseCount(arguments[i]).value_or(0)
                  : 0;
      if (games == 0)
        throw std::invalid_argument("--games needs a number from 1");
    } else if (arguments[i] != "--peer") {
      names.push_back(arguments[i]);
    } else if (++i < arguments.size()) {
      peers.push_back(arguments[i]);
    } else {
      throw std::invalid_argument("--peer needs the path of a program");
    }
  }
  std::vector<Part> parts = GipfParts();
  std::ranges::copy(NgParts(peers), std::back_inserter(parts));
  std::ranges::copy(StrengthParts(games, peers), std::back_inserter(parts));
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
