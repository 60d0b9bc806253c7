// The solvers beside another build of Vierer: both as programs, on one thread
// and with no book, one after the other on each position.

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "bench/cases.h"
#include "bench/parts/parts.h"
#include "bench/parts/timing_table.h"
#include "bench/parts/verdict.h"
#include "bench/process.h"

namespace vierer::bench {
namespace {

using Arguments = std::vector<std::string>;

class Build {
 public:
  explicit Build(const std::string& path)
      : command_{path, "solve", "--json", "--threads", "1", "--time", "3600"} {
    // In older builds the book is off, and there is no such flag.
    if (absl::StrContains(Process({path, "solve", "--help"}).Wait().out,
                          "no-book")) {
      command_.emplace_back("--no-book");
    }
  }

  // With the seconds by the wall clock.
  std::pair<Verdict, double> Solve(const std::string& position,
                                   const Arguments& flags) const {
    Arguments command = command_;
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"--position", position});
    const Finished run = Process(command).Wait();
    return {Verdict::Of(run.out), run.seconds};
  }

 private:
  Arguments command_;
};

// The cells of one column, from the rows that `wanted` accepts.
template <typename Wanted>
std::vector<std::string> Column(const char* cases, int column,
                                const Wanted& wanted) {
  std::vector<std::string> cells;
  for (const Row& row : Cases(cases)) {
    if (wanted(row)) cells.push_back(row[column]);
  }
  return cells;
}

void CompareBuilds(const std::string& other, const std::string& title,
                   const std::vector<std::string>& positions,
                   const Arguments& flags, double target) {
  if (other.empty())
    throw std::invalid_argument("this part needs --beside BUILD");
  const Build theirs(other);
  const Build ours(VIERER_PROGRAM);
  TimingTable timings(title, "other", "this");
  for (const std::string& position : positions) {
    const auto [expected, slow] = theirs.Solve(position, flags);
    const auto [verdict, fast] = ours.Solve(position, flags);
    RequireSame(verdict.complete && verdict == expected, position);
    timings.Add(position, slow, fast);
  }
  timings.Finish(target);
}

void GipfBeside(const std::string& other) {
  for (const auto& [length, title] :
       {std::pair("6", "Wins in 6"), std::pair("0", "No win within 6")}) {
    const auto has_length = [length = length](const Row& row) {
      return row[1] == length;
    };
    CompareBuilds(other, title, Column("gipf-problems", 0, has_length),
                  {"--max-moves", "6"}, 1);
  }
  const auto is_known = [](const Row& row) { return row[1] != "?"; };
  CompareBuilds(other, "Wins in 8 and 9, and no win within 9",
                Column("gipf-long", 0, is_known), {"--max-moves", "9"}, 10);
}

void NgBeside(const std::string& other) {
  const Arguments no_keys = {"--keys", "none"};
  for (const auto& [size, target] :
       {std::pair("7x6", 2), std::pair("9x5", 3), std::pair("10x6", 6)}) {
    const auto has_size = [size = size](const Row& row) {
      return row[0] == size;
    };
    CompareBuilds(other, size, Column("ng-plain", 1, has_size), no_keys,
                  target);
  }
  const auto is_hard = [](const Row& row) { return row[1] == "hard"; };
  CompareBuilds(other, "Arrows, voids and blocks",
                Column("ng-solve", 0, is_hard), no_keys, 3);
  const auto any = [](const Row& /*row*/) { return true; };
  CompareBuilds(other, "Three players", Column("ng-three", 0, any), no_keys, 3);
}

void GipfOpen() {
  absl::PrintF(
      "\nThe positions of gipf-long with no known length, to 9 moves\n");
  const Build ours(VIERER_PROGRAM);
  const auto is_open = [](const Row& row) { return row[1] == "?"; };
  for (const std::string& position : Column("gipf-long", 0, is_open)) {
    const auto [verdict, seconds] = ours.Solve(position, {"--max-moves", "9"});
    absl::PrintF("  %-58s %8.1f s  %s %d, %d keys\n", position, seconds,
                 verdict.result, verdict.moves, verdict.keys.size());
  }
}

}  // namespace

std::vector<Part> BesideParts(const std::string& other) {
  return {{"gipf-beside", [other] { GipfBeside(other); }, !other.empty()},
          {"ng-beside", [other] { NgBeside(other); }, !other.empty()},
          {"gipf-open", GipfOpen, false}};
}

}  // namespace vierer::bench
