// Measures vierer beside the baseline: both as programs, one after the other on
// each position. docs/performance.md explains the method.

#include <algorithm>
#include <array>
#include <exception>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "engine/gipf/bits.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"

namespace vierer::bench {
namespace {

// A time means nothing if the answer is wrong.
void RequireSame(bool same, const std::string& position) {
  if (!same) throw std::runtime_error("the answers differ on " + position);
}

// Prints two times for each position, and the ratio of their sums.
class Race {
 public:
  Race(absl::string_view title, absl::string_view slow,
       absl::string_view fast) {
    std::cout << absl::StrFormat("\n%-60s %10s %10s %7s\n", title, slow, fast,
                                 "ratio");
  }

  void Add(const std::string& position, double slow, double fast) {
    slow_ += slow;
    fast_ += fast;
    Print(position, slow, fast);
  }
  void Finish(double target) const {
    Print(absl::StrFormat("total (target: %g)", target), slow_, fast_);
  }

 private:
  static void Print(const std::string& name, double slow, double fast) {
    std::cout << absl::StrFormat("  %-58s %8.3f s %8.3f s %7.2f\n", name, slow,
                                 fast, slow / fast)
              << std::flush;
  }

  double slow_ = 0;
  double fast_ = 0;
};

struct Solved {
  bool complete = true;
  int length = 0;  // 0 without a win.
  std::set<std::string> keys;
  double seconds = 0;

  bool Agrees(const Solved& other) const {
    return complete && other.complete && length == other.length &&
           keys == other.keys;
  }
};

Solved SolveWithVierer(const std::string& position, int moves, int threads) {
  const Finished run =
      RunVierer({"solve", "--json", "--position", position, "--max-moves",
                 std::to_string(moves), "--threads", std::to_string(threads),
                 "--time", "30"});
  const nlohmann::json answer = nlohmann::json::parse(run.out);
  Solved solved;
  solved.complete = answer.at("complete");
  solved.seconds = run.seconds;
  if (answer.at("result") == "win") solved.length = answer.at("moves");
  for (const nlohmann::json& key : answer.at("keys")) {
    solved.keys.insert(key.at("position").get<std::string>());
  }
  return solved;
}

// By its own clock, which leaves out its start-up and the clearing of its
// table.
Solved SolveWithBaseline(const std::string& position) {
  const Finished run =
      Process({VIERER_GIPF_BASELINE, "solve", "6"}, position).Wait();
  const Row fields = absl::StrSplit(run.Lines().at(0), '\t');
  return {.length = std::stoi(fields.at(0)),
          .keys = absl::StrSplit(fields.at(3), '|', absl::SkipEmpty()),
          .seconds = std::stod(fields.at(2))};
}

std::vector<std::string> ProblemsOfLength(absl::string_view length) {
  std::vector<std::string> positions;
  for (const Row& row : Cases("gipf-problems")) {
    if (row[1] == length) positions.push_back(row[0]);
  }
  return positions;
}

void CompareSolvers(absl::string_view title, absl::string_view length) {
  Race race(title, "baseline", "vierer");
  for (const std::string& position : ProblemsOfLength(length)) {
    const Solved theirs = SolveWithBaseline(position);
    const Solved ours = SolveWithVierer(position, 6, 1);
    RequireSame(ours.Agrees(theirs), position);
    race.Add(position, theirs.seconds, ours.seconds);
  }
  race.Finish(20);
}

void Wins() { CompareSolvers("Wins in 6, all keys", "6"); }
void None() { CompareSolvers("No win within 6", "0"); }

void Perft() {
  Race race("perft 5", "baseline", "vierer");
  int count = 0;
  for (const Row& row : Cases("gipf-perft")) {
    const gipf::Position p = gipf::ParsePosition(row[0]).value();
    const bool mid_game = gipf::Count(p.Occupied()) >= 12 && !p.i_enter &&
                          !p.they_enter && p.my_reserve >= 4 &&
                          p.their_reserve >= 4;
    if (!mid_game || ++count > 20) continue;
    const Finished theirs =
        Process({VIERER_GIPF_BASELINE, "perft", "5"}, row[0]).Wait();
    const Finished ours =
        RunVierer({"perft", "--depth", "5", "--threads", "1", "-"}, row[0]);
    RequireSame(ours.status == 0 && ours.out == theirs.out, row[0]);
    race.Add(row[0], theirs.seconds, ours.seconds);
  }
  race.Finish(4);
}

// Deepens each position until one thread needs a second for it, and leaves it
// out if that search takes over 30.
void Threads() {
  Race race("Searches of 1 to 30 seconds", "1 thread", "2 threads");
  for (const std::string& position : ProblemsOfLength("0")) {
    for (int moves = 7; moves <= 12; ++moves) {
      const Solved one = SolveWithVierer(position, moves, 1);
      if (one.seconds >= 1 && one.complete) {
        const Solved two = SolveWithVierer(position, moves, 2);
        RequireSame(two.Agrees(one), position);
        race.Add(absl::StrFormat("%s (%d)", position, moves), one.seconds,
                 two.seconds);
      }
      if (one.seconds >= 1 || one.length > 0) break;
    }
  }
  race.Finish(1.6);
}

void Footprint() {
  std::vector<double> times;
  for (const std::string& position : ProblemsOfLength("2")) {
    times.push_back(1000 * SolveWithVierer(position, 6, 2).seconds);
  }
  std::ranges::sort(times);
  std::cout << absl::StrFormat(
      "\nWins in 2, start-up included (target: 20 ms)\n"
      "  median %.1f ms, slowest %.1f ms\n"
      "\nPeak memory in 20 s of search (target: --hash + 50 MB)\n",
      times[times.size() / 2], times.back());
  for (const char* hash : {"1", "16", "256"}) {
    const Finished run = RunVierer(
        {"solve", "--variant", "gipf", "--time", "20", "--hash", hash});
    std::cout << absl::StrFormat("  --hash %-3s %6.1f MB\n", hash,
                                 run.peak_megabytes)
              << std::flush;
  }
}

struct Part {
  absl::string_view name;
  void (*run)();
};
constexpr std::array kParts = {
    Part{"perft", Perft}, Part{"footprint", Footprint},
    Part{"threads", Threads}, Part{"none", None}, Part{"wins", Wins}};

int Run(std::vector<std::string> names) {
  if (names.empty()) {
    for (const Part& part : kParts) names.emplace_back(part.name);
  }
  std::vector<Part> chosen;
  for (const std::string& name : names) {
    const auto* part = std::ranges::find(kParts, name, &Part::name);
    if (part == kParts.end()) {
      std::cerr << "bench: there is no part \"" << name
                << "\"; ./dev help lists them\n";
      return 2;
    }
    chosen.push_back(*part);
  }
  for (const Part& part : chosen) part.run();
  return 0;
}

}  // namespace
}  // namespace vierer::bench

int main(int argc, char** argv) {
  try {
    return vierer::bench::Run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
  }
}
