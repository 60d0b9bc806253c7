// Playing strength, by vierer match: against the baselines and peers, and
// one setting against another.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "bench/parts/games.h"
#include "bench/parts/parts.h"
#include "bench/process.h"

namespace vierer::bench {
namespace {

using Arguments = std::vector<std::string>;
using nlohmann::json;

struct MatchSetting {
  std::string name;
  Arguments input;
  int players = 2;
  int random_turns = 4;
};

MatchSetting Gipf() { return {"GIPF", {"--variant", "gipf"}}; }

MatchSetting Boards(int players) {
  return {.name = absl::StrCat("NG boards for ", players),
          .input = {VIERER_SOURCE_DIR "/tests/cases/ng-boards.tsv"},
          .players = players,
          .random_turns = 0};
}

MatchSetting Plain(const std::string& size, int players) {
  return {absl::StrCat(size, " for ", players), {"--size", size}, players};
}

std::string FrontOf(absl::string_view program) {
  return absl::StrCat(
      "name=baseline,cmd='",
      absl::StrReplaceAll(program, {{",", "\\,"}, {"'", "'\\''"}}), "' 100");
}

std::string EloText(const json& engine) {
  const auto number = [&](const char* key) {
    return std::lround(engine.at(key).get<double>());
  };
  if (engine.at("elo_high").is_null()) {
    return absl::StrFormat("above %+d", number("elo_low"));
  }
  if (engine.at("elo_low").is_null()) {
    return absl::StrFormat("below %+d", number("elo_high"));
  }
  return absl::StrFormat("%+d +/- %d", number("elo"), number("elo_error"));
}

// Of each engine: "0 / 2".
std::string ForfeitsText(const json& engines) {
  std::vector<int> sums;
  for (const json& engine : engines) {
    int& sum = sums.emplace_back();
    for (const json& count : engine.at("forfeits")) sum += count.get<int>();
  }
  return absl::StrJoin(sums, " / ");
}

// Prints a row for each match, from the first engine's side.
class Table {
 public:
  Table(absl::string_view part, int movetime, int games, int threads = 1)
      : folder_(absl::StrCat(VIERER_MATCHES_DIR "/", part)),
        movetime_(movetime),
        games_(games),
        games_at_once_(std::max(GamesAtOnce() / threads, 1)) {
    // No earlier run is resumed.
    std::filesystem::remove_all(folder_);
    absl::PrintF(
        "\n%s: %d ms a move; records in %s\n"
        "  %-42s %5s %7s %7s %14s %14s  %s\n",
        part, movetime, folder_, "", "games", "score", "won", "+ = -", "Elo",
        "forfeits");
  }

  // `other` takes all seats but one.
  void Add(const MatchSetting& setting, absl::string_view label,
           const std::string& first, const std::string& other) {
    const json match = Play(setting, first, other);
    const json& engine = match.at("engines").at(0);
    absl::PrintF("  %-42s %5d %6.1f%% %6.1f%% %14s %14s  %s\n",
                 absl::StrCat(setting.name, ", ", label),
                 match.at("games").get<int>(),
                 100 * engine.at("score").get<double>(),
                 100 * engine.at("won").get<double>(),
                 absl::StrCat("+", engine.at("wins").get<int>(), " =",
                              engine.at("draws").get<int>(), " -",
                              engine.at("losses").get<int>()),
                 EloText(engine), ForfeitsText(match.at("engines")));
  }

 private:
  json Play(const MatchSetting& setting, const std::string& first,
            const std::string& other) {
    Arguments arguments = {
        "match", "--json", absl::StrCat("--folder=", folder_, "/", ++rows_),
        // So that a stall of the computer decides no game.
        "--margin=2000", absl::StrCat("--games=", games_),
        absl::StrCat("--movetime=", movetime_),
        absl::StrCat("--concurrency=", games_at_once_),
        absl::StrCat("--players=", setting.players),
        absl::StrCat("--random-turns=", setting.random_turns)};
    for (int seat = 0; seat < setting.players; ++seat) {
      arguments.push_back("--engine=" + (seat == 0 ? first : other));
    }
    arguments.insert(arguments.end(), setting.input.begin(),
                     setting.input.end());
    const Finished run = RunVierer(arguments);
    if (run.status != 0) throw std::runtime_error("a match failed: " + run.err);
    return json::parse(run.out);
  }

  std::string folder_;
  int movetime_;
  int games_;
  int games_at_once_;
  int rows_ = 0;
};

void Levels(int games) {
  // Only the top level uses all of this time.
  Table table("levels", 100, games);
  // The simulated beginner looks no further than its own turn.
  table.Add(Gipf(), "a beginner against level 1",
            "depth=1,EvalFile=handwritten", "Skill Level=1");
  for (const MatchSetting& setting : {Gipf(), Boards(2)}) {
    for (int level = 2; level <= 10; ++level) {
      table.Add(setting, absl::StrCat("level ", level, " against ", level - 1),
                absl::StrCat("Skill Level=", level),
                absl::StrCat("Skill Level=", level - 1));
    }
  }
}

void Searches(int games) {
  Table table("searches", 20, games);
  for (const MatchSetting& setting :
       {Gipf(), MatchSetting{"connect4", {"--variant", "connect4"}}, Boards(2),
        Boards(3), Boards(4), Plain("20x20", 2), Plain("20x20", 3),
        Plain("100x100", 2)}) {
    table.Add(setting, "alphabeta : mcts", "Search=alphabeta", "Search=mcts");
  }
}

// The baseline has 100 ms a move.
void GipfAgainstBaseline(int games) {
  Table table("strength-gipf", 100, games);
  const std::string baseline = FrontOf(VIERER_GIPF_FRONT);
  table.Add(Gipf(), "10 ms (target: 90%)", "movetime=10", baseline);
  for (const char* variant : {"gipf-basic", "gipf-tournament"}) {
    table.Add({variant, {"--variant", variant}}, "10 ms (target: 80%)",
              "movetime=10", baseline);
  }
}

void NgAgainstBaseline(int games) {
  Table table("strength-ng", 100, games);
  const std::string baseline = FrontOf(VIERER_NG_FRONT);
  table.Add(Boards(2), "10 ms (target: 80%)", "movetime=10", baseline);
  table.Add(Boards(2), "100 ms (target: 85%)", "name=vierer", baseline);
}

void NgAmongThree(int games) {
  Table("strength-ng3", 100, games)
      .Add(Boards(3), "target: 50% won", "name=vierer",
           FrontOf(VIERER_NG_FRONT));
}

// A peer uses its own limits, and may take ten minutes for a move.
void GipfAgainstPeers(int games, const std::vector<std::string>& peers) {
  if (peers.empty()) {
    throw std::invalid_argument("gipf-peers needs --peer COMMAND");
  }
  Table table("gipf-peers", 100, games);
  for (const std::string& peer : peers) {
    table.Add(Gipf(), peer, "name=vierer",
              "name=peer,movetime=600000,cmd=" +
                  absl::StrReplaceAll(peer, {{",", "\\,"}}));
  }
}

void NetworkAgainstHand(int games) {
  Table("network", 20, games)
      .Add(Gipf(), "network : handwritten", "name=network",
           "EvalFile=handwritten");
}

void TwoThreadsAgainstOne(int games) {
  Table("strength-threads", 20, games, /*threads=*/2)
      .Add(Gipf(), "two threads : one", "Threads=2", "Threads=1");
}

}  // namespace

std::vector<Part> StrengthParts(int games,
                                const std::vector<std::string>& peers) {
  const auto part = [games](const char* name, void (*run)(int)) {
    return Part{name, [=] { run(games); }, false};
  };
  return {part("strength-gipf", GipfAgainstBaseline),
          part("strength-ng", NgAgainstBaseline),
          part("strength-ng3", NgAmongThree),
          part("strength-threads", TwoThreadsAgainstOne),
          part("network", NetworkAgainstHand),
          part("levels", Levels),
          part("searches", Searches),
          {"gipf-peers", [=] { GipfAgainstPeers(games, peers); }, false}};
}

}  // namespace vierer::bench
