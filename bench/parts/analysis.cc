// How fast problems are mined, and whether a batch grows with its length.

#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bench/parts/parts.h"
#include "bench/process.h"

namespace vierer::bench {
namespace {

// Throws unless the baseline finds the same length, and that key alone.
void ConfirmWithBaseline(const nlohmann::json& problem) {
  const std::string length = problem["moves"].dump();
  const std::string position = problem["position"];
  const std::vector<std::string> fields = absl::StrSplit(
      Process({VIERER_GIPF_BASELINE, "solve", length}, position + "\n")
          .Wait()
          .Lines()
          .at(0),
      '\t');
  if (fields.at(0) != length ||
      fields.at(3) != problem["keys"][0]["position"].get<std::string>()) {
    throw std::runtime_error("the baseline disagrees on " + position);
  }
}

}  // namespace

void MineProblems() {
  constexpr int kCount = 20;
  std::cout << "\nmine: " << kCount
            << " problems on two threads; target: a minute, from length 4\n";
  for (const std::string variant : {"gipf", "connect4", "4gewinnt-ng"}) {
    for (const char* length : {"4", "5"}) {
      const Finished run =
          RunVierer({"mine", "--json", "--variant", variant, "--length", length,
                     "--count", absl::StrCat(kCount), "--threads", "2"});
      if (run.Lines().size() != kCount) throw std::runtime_error(run.err);
      for (const std::string& line : run.Lines()) {
        if (variant == "gipf") ConfirmWithBaseline(nlohmann::json::parse(line));
      }
      absl::PrintF("  %-12s win in %s %6.1f s\n", variant, length, run.seconds);
    }
  }
}

void SolveBatches() {
  std::cout << "\nbatch: solve --max-moves 2 on so many GIPF positions\n";
  std::string positions;
  for (const std::string& line :
       RunVierer({"mine", "--json", "--length", "2", "--count", "100"})
           .Lines()) {
    absl::StrAppend(&positions, positions.empty() ? "" : "\n",
                    nlohmann::json::parse(line)["position"].get<std::string>());
  }
  // Through pipes: a child's peak would count what this process holds.
  constexpr char kScript[] =
      R"(yes "$1" | head -n $2 | "$0" solve --json --max-moves 2 --threads 1 - | grep -c '"win"')";
  double first = 0;
  for (const int count : {10'000, 100'000}) {
    const Finished run = Process({"sh", "-c", kScript, VIERER_PROGRAM,
                                  positions, absl::StrCat(count)})
                             .Wait();
    if (run.out != absl::StrCat(count, "\n")) throw std::runtime_error(run.err);
    if (first == 0) first = run.seconds;
    absl::PrintF("  %6d %6.1f s (%4.1f times) %6.1f MB\n", count, run.seconds,
                 run.seconds / first, run.peak_megabytes);
  }
}

}  // namespace vierer::bench
