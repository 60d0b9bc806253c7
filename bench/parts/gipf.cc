// GIPF beside its baseline: both as programs, one after the other on each
// position.

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "bench/cases.h"
#include "bench/parts/parts.h"
#include "bench/parts/timing_table.h"
#include "bench/parts/verdict.h"
#include "bench/process.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"

namespace vierer::bench {
namespace {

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
  const Verdict verdict = Verdict::Of(run.out);
  return {.complete = verdict.complete,
          .length = verdict.result == "win" ? verdict.moves : 0,
          .keys = verdict.keys,
          .seconds = run.seconds};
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
  TimingTable timings(title, "baseline", "vierer");
  for (const std::string& position : ProblemsOfLength(length)) {
    const Solved theirs = SolveWithBaseline(position);
    const Solved ours = SolveWithVierer(position, 6, 1);
    RequireSame(ours.Agrees(theirs), position);
    timings.Add(position, theirs.seconds, ours.seconds);
  }
  timings.Finish(20);
}

void Wins() { CompareSolvers("Wins in 6, all keys", "6"); }
void None() { CompareSolvers("No win within 6", "0"); }

void Perft() {
  TimingTable timings("perft 5", "baseline", "vierer");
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
    timings.Add(row[0], theirs.seconds, ours.seconds);
  }
  timings.Finish(4);
}

// Deepens each position until one thread needs a second for it, and leaves it
// out if that search takes over 30.
void Threads() {
  TimingTable timings("Searches of 1 to 30 seconds", "1 thread", "2 threads");
  for (const std::string& position : ProblemsOfLength("0")) {
    for (int moves = 7; moves <= 12; ++moves) {
      const Solved one = SolveWithVierer(position, moves, 1);
      if (one.seconds >= 1 && one.complete) {
        const Solved two = SolveWithVierer(position, moves, 2);
        RequireSame(two.Agrees(one), position);
        timings.Add(absl::StrFormat("%s (%d)", position, moves), one.seconds,
                    two.seconds);
      }
      if (one.seconds >= 1 || one.length > 0) break;
    }
  }
  timings.Finish(1.85);
}

void Footprint() {
  std::vector<double> times;
  for (const std::string& position : ProblemsOfLength("2")) {
    times.push_back(1000 * SolveWithVierer(position, 6, 2).seconds);
  }
  std::ranges::sort(times);
  absl::PrintF(
      "\nWins in 2, start-up included (target: 20 ms)\n"
      "  median %.1f ms, slowest %.1f ms\n"
      "\nPeak memory in 20 s of search (target: --hash + 50 MB)\n",
      times[times.size() / 2], times.back());
  for (const char* hash : {"1", "16", "256"}) {
    const Finished run = RunVierer(
        {"solve", "--variant", "gipf", "--time", "20", "--hash", hash});
    absl::PrintF("  --hash %-3s %6.1f MB\n", hash, run.peak_megabytes);
  }
}

}  // namespace

std::vector<Part> GipfParts() {
  return {{"perft", Perft},
          {"footprint", Footprint},
          {"threads", Threads},
          {"none", None},
          {"wins", Wins}};
}

}  // namespace vierer::bench
