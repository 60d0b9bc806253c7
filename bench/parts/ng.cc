// 4Gewinnt-NG beside its baseline and beside other Connect Four solvers.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"
#include "bench/cases.h"
#include "bench/parts/parts.h"
#include "bench/parts/timing_table.h"
#include "bench/process.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"

namespace vierer::bench {
namespace {

using nlohmann::json;

struct Effort {
  void Add(const Effort& more) {
    seconds += more.seconds;
    nodes += more.nodes;
  }

  double seconds = 0;
  double nodes = 0;
};

std::vector<Scored> FirstOf(absl::string_view name, size_t count) {
  std::vector<Scored> set = PonsSet(name);
  if (set.size() < count) {
    throw std::runtime_error(
        "this part needs Pascal Pons' sets in ../shared/data/pons");
  }
  set.resize(count);
  return set;
}

std::string LinesOf(std::span<const Scored> set) {
  std::string lines;
  for (const Scored& each : set) absl::StrAppend(&lines, each.moves, "\n");
  return lines;
}

Effort ScoreWithVierer(std::span<const Scored> set, int threads,
                       const char* book = "--no-book") {
  const std::vector<std::string> answers =
      RunVierer({"solve", book, "--json", "--time", "3600", "--keys", "none",
                 "--threads", std::to_string(threads), "-"},
                LinesOf(set))
          .Lines();
  Effort effort;
  for (size_t i = 0; i < set.size(); ++i) {
    const json answer = json::parse(answers.at(i));
    RequireSame(answer.at("score") == set[i].score, set[i].moves);
    effort.Add({answer.at("seconds"), answer.at("nodes")});
  }
  return effort;
}

// A peer answers each line of moves with "score nodes seconds".
Effort ScoreWithPeer(std::span<const Scored> set, const std::string& path) {
  std::istringstream answers(Process({path}, LinesOf(set)).Wait().out);
  Effort effort;
  for (const Scored& each : set) {
    int score = 0;
    Effort one;
    answers >> score >> one.nodes >> one.seconds;
    RequireSame(answers && score == each.score, each.moves);
    effort.Add(one);
  }
  return effort;
}

void Peers(const std::vector<std::string>& peers) {
  if (peers.empty()) throw std::invalid_argument("ng-peers needs --peer PATH");
  std::cout
      << "\nExact scores: time, nodes for each position, ratio to vierer\n";
  for (const auto& [name, count] :
       {std::pair("L2_R2", 1000), std::pair("L1_R2", 200),
        std::pair("L1_R3", 30)}) {
    const std::vector<Scored> set = FirstOf(name, count);
    Effort ours;
    std::vector<Effort> theirs(peers.size());
    // The programs alternate, so that a slow phase of the machine affects all
    // equally.
    const size_t tenth = set.size() / 10;
    for (size_t first = 0; first < set.size(); first += tenth) {
      const auto share = std::span(set).subspan(first, tenth);
      ours.Add(ScoreWithVierer(share, 1));
      for (size_t i = 0; i < peers.size(); ++i) {
        theirs[i].Add(ScoreWithPeer(share, peers[i]));
      }
    }
    const auto print = [&, set_name = name](const std::string& solver,
                                            const Effort& effort) {
      absl::PrintF("  %-6s %-16s %9.3f s %12.0f %7.2f\n", set_name, solver,
                   effort.seconds, effort.nodes / set.size(),
                   effort.seconds / ours.seconds);
    };
    print("vierer", ours);
    for (size_t i = 0; i < peers.size(); ++i) {
      print(std::filesystem::path(peers[i]).filename(), theirs[i]);
    }
  }
}

// Each position by itself, so that one on which the peer is faster shows.
void Sets(const std::vector<std::string>& peers,
          const std::filesystem::path& folder) {
  constexpr size_t kSample = 10;
  if (peers.size() != 1 || !std::filesystem::is_directory(folder)) {
    throw std::invalid_argument(
        "ng-sets needs one --peer PATH, and --sets FOLDER");
  }
  const std::string size = std::filesystem::canonical(folder).filename();
  const ng::Size board = {std::stoi(size),
                          std::stoi(size.substr(size.find('x') + 1))};
  std::vector<std::filesystem::path> files(
      std::filesystem::directory_iterator(folder), {});
  std::ranges::sort(files);
  TimingTable timings(
      absl::StrCat("The last ", kSample, " of each set for ", size), "peer",
      "vierer");
  for (const std::filesystem::path& file : files) {
    const std::vector<Scored> set = ReadScored(file);
    double theirs = 0;
    double ours = 0;
    for (const Scored& each :
         std::span(set).last(std::min(kSample, set.size()))) {
      ng::Position position(ng::Setup::Empty(board));
      for (const char column : each.moves)
        position.Play(position.Landing(column - '0'));
      const Scored as_string = {ng::PositionString(position), each.score};
      const double peer = ScoreWithPeer({&each, 1}, peers[0]).seconds;
      const double vierer = ScoreWithVierer({&as_string, 1}, 1).seconds;
      if (vierer > std::max(peer, 1.0)) {
        absl::PrintF("  the peer is faster on %s: %.2f s against %.2f s\n",
                     each.moves, peer, vierer);
      }
      theirs += peer;
      ours += vierer;
    }
    timings.Add(file.stem(), theirs, ours);
  }
  timings.Finish(10);
}

// As the baseline gives it: the ply of the win, negative for a loss.
int LastPly(const json& answer) {
  const int moves = answer.at("moves");
  if (answer.at("result") == "win") return (2 * moves) - 1;
  return answer.at("result") == "loss" ? -2 * moves : 0;
}

void Hard() {
  TimingTable timings("Arrows, voids and blocks, solved to the end", "baseline",
                      "vierer");
  for (const Row& row : Cases("ng-solve")) {
    if (row[1] != "hard") continue;
    std::istringstream theirs(
        Process({VIERER_NG_BASELINE, "solve", "0"}, row[0]).Wait().out);
    int last_ply = 0;
    Effort effort;
    theirs >> last_ply >> effort.nodes >> effort.seconds;
    const Finished ours = RunVierer(
        {"solve", "--json", "--keys", "none", "--threads", "1", "-"}, row[0]);
    const json answer = json::parse(ours.out);
    RequireSame(answer.at("complete") && LastPly(answer) == last_ply, row[0]);
    timings.Add(row[0], effort.seconds, ours.seconds);
  }
  timings.Finish(20);
}

void PerftOf(const std::string& variant, const std::string& depth,
             double target) {
  TimingTable timings(absl::StrCat("perft ", depth, " of ", variant),
                      "baseline", "vierer");
  const std::string position =
      json::parse(RunVierer({"show", "--json", "--variant", variant}).out)
          .at("position");
  for (int run = 1; run <= 3; ++run) {
    const Finished theirs =
        Process({VIERER_NG_BASELINE, "perft", depth}, position).Wait();
    const Finished ours =
        RunVierer({"perft", "--depth", depth, "--threads", "1", "-"}, position);
    RequireSame(ours.status == 0 && ours.out == theirs.out, position);
    timings.Add(absl::StrCat("run ", run), theirs.seconds, ours.seconds);
  }
  timings.Finish(target);
}

void Perft() {
  PerftOf("connect4", "10", 50);
  PerftOf("4gewinnt-ng", "8", 5);
}

// The seconds for a million plies of random games on a random board. Taking the
// moves back between games is not timed.
double RandomPlies(int side, std::mt19937& random) {
  ng::Position position(RandomBoard({side, side}, 20, random));
  std::vector<ng::Cell> moves;
  std::vector<ng::Cell> played;
  std::chrono::duration<double> time{};
  double plies = 0;
  while (plies < 500'000) {
    const auto start = std::chrono::steady_clock::now();
    while (!position.GetOutcome().IsOver()) {
      moves.clear();
      ng::Ng::Generator().ForEachMove(position, [&](ng::Cell move) {
        moves.push_back(move);
        return kGoOn;
      });
      position.Play(played.emplace_back(moves[random() % moves.size()]));
    }
    time += std::chrono::steady_clock::now() - start;
    for (; !played.empty(); played.pop_back(), ++plies)
      position.Undo(played.back());
  }
  return time.count() * 1e6 / plies;
}

void Scale() {
  TimingTable timings(
      "A million random plies, 20% special cells (lower is better)", "256x256",
      "25x25");
  std::mt19937 random(1);
  for (int board = 1; board <= 8; ++board) {
    const double large = RandomPlies(256, random);
    timings.Add(absl::StrCat("boards ", board), large, RandomPlies(25, random));
  }
  timings.Finish(12);
}

void Threads() {
  constexpr size_t kShare = 10;
  const std::vector<Scored> set = FirstOf("L1_R3", 100);
  TimingTable timings("L1_R3, one position at a time", "1 thread", "2 threads");
  for (size_t first = 0; first < set.size(); first += kShare) {
    const auto share = std::span(set).subspan(first, kShare);
    const double one = ScoreWithVierer(share, 1).seconds;
    timings.Add(absl::StrCat("positions ", first + 1, " to ", first + kShare),
                one, ScoreWithVierer(share, 2).seconds);
  }
  timings.Finish(1.85);
}

void Footprint() {
  std::cout << "\nPeak memory in 20 s of search (target: --hash + 50 MB)\n";
  for (const char* size : {"9x6", "10x11", "256x256"}) {
    for (const char* hash : {"1", "64"}) {
      const Finished run =
          RunVierer({"solve", "--size", size, "--time", "20", "--hash", hash});
      absl::PrintF("  %-8s --hash %-3s %6.1f MB\n", size, hash,
                   run.peak_megabytes);
    }
  }
}

void Scores() {
  std::cout << "\nAll of Pons' scores, on two threads\n";
  for (const char* name :
       {"L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"}) {
    const std::vector<Scored> set = FirstOf(name, 1000);
    const double with_book = ScoreWithVierer(set, 2, "--book").seconds;
    absl::PrintF("  %s: 1000 agree, %.2f s with the book and %.2f s without\n",
                 name, with_book, ScoreWithVierer(set, 2).seconds);
  }
}

// The solver has four fifths of --time.
void Empty() {
  std::cout
      << "\nTromp's empty boards, on two threads, five minutes each at most\n";
  std::vector<ng::Size> unsolved;
  for (const EmptyBoard& board : TrompsBoards()) {
    const auto fits_inside = [&](ng::Size size) {
      return size.width <= board.size.width && size.height <= board.size.height;
    };
    if (std::ranges::any_of(unsolved, fits_inside)) continue;
    const std::string size =
        absl::StrCat(board.size.width, "x", board.size.height);
    const json answer =
        json::parse(RunVierer({"solve", "--json", "--no-book", "--keys", "none",
                               "--threads", "2", "--time", "375", "--hash",
                               "4096", "--size", size})
                        .out);
    const bool solved = answer.at("complete");
    if (!solved) unsolved.push_back(board.size);
    RequireSame(!solved || std::abs(LastPly(answer)) == board.last_ply, size);
    absl::PrintF("  %s %-10s %6.2f s\n", size, solved ? "agrees" : "not solved",
                 answer.at("seconds").get<double>());
  }
}

}  // namespace

std::vector<Part> NgParts(const std::vector<std::string>& peers,
                          const std::string& sets) {
  const bool has_sets = !PonsSet("L1_R3").empty();
  return {{"ng-perft", Perft},
          {"ng-scale", Scale},
          {"ng-hard", Hard},
          {"ng-peers", [peers] { Peers(peers); }, !peers.empty()},
          {"ng-sets", [peers, sets] { Sets(peers, sets); }, false},
          {"ng-threads", Threads, has_sets},
          {"ng-footprint", Footprint},
          {"ng-each", ScoreAllColumns, false},
          {"ng-scores", Scores, false},
          {"ng-empty", Empty, false}};
}

}  // namespace vierer::bench
