#include "bench/parts/match_table.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/parts/games.h"
#include "bench/process.h"

namespace vierer::bench {
namespace {

using nlohmann::json;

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

}  // namespace

MatchSetting Gipf() { return {"GIPF", {"--variant", "gipf"}}; }

MatchSetting ConnectFour() { return {"connect4", {"--variant", "connect4"}}; }

MatchSetting Boards(int players) {
  return {.name = absl::StrCat("NG boards for ", players),
          .input = {VIERER_SOURCE_DIR "/tests/cases/ng-boards.tsv"},
          .players = players,
          .random_turns = 0};
}

MatchTable::MatchTable(absl::string_view part, int movetime, int games,
                       int threads)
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

double MatchTable::Add(const MatchSetting& setting, absl::string_view label,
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
  return engine.at("score");
}

json MatchTable::Play(const MatchSetting& setting, const std::string& first,
                      const std::string& other) {
  std::vector<std::string> arguments = {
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
  arguments.insert(arguments.end(), setting.input.begin(), setting.input.end());
  const Finished run = RunVierer(arguments);
  if (run.status != 0) throw std::runtime_error("a match failed: " + run.err);
  return json::parse(run.out);
}

}  // namespace vierer::bench
