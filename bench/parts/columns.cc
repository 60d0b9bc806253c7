// How long Connect Four's exact scores take, for all columns at once.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "bench/parts/parts.h"
#include "bench/parts/timing_table.h"
#include "bench/process.h"

namespace vierer::bench {
namespace {

constexpr int kMostStones = 16;
constexpr size_t kPositionsOfEachKind = 2500;

// A strong player's are within one point of the best score.
std::vector<api::Move> Choices(const api::State& state, bool is_strong,
                               api::Searcher& searcher) {
  if (!is_strong) return state.Moves();
  const std::vector<api::MoveValue> values =
      searcher.RateMoves(state, state.Moves(), {}, {}).values;
  const int best =
      std::ranges::max(values, {}, &api::MoveValue::score).score.value_or(0);
  std::vector<api::Move> moves;
  for (const api::MoveValue& value : values) {
    if (value.score >= best - 1) moves.push_back(value.move);
  }
  return moves;
}

// One a line. Each number of stones is about as frequent as any other.
std::string Positions(bool is_strong, std::mt19937& random) {
  api::Searcher searcher = api::Searcher::Create(256).value();
  std::string lines;
  for (size_t count = 0; count < kPositionsOfEachKind;) {
    const auto game = api::OpenVariant("connect4").value();
    const api::State& state = game->state();
    while (!state.End() && count++ < kPositionsOfEachKind) {
      absl::StrAppend(&lines, state.Position(), "\n");
      if (state.TurnsPlayed() == kMostStones) break;
      const std::vector<api::Move> moves = Choices(state, is_strong, searcher);
      game->Play(moves[random() % moves.size()]);
    }
  }
  return lines;
}

using Times = std::vector<std::pair<double, std::string>>;

void Print(const char* name, Times times) {
  std::ranges::sort(times);
  const auto at = [&](size_t percent) {
    return 1000 * times[(times.size() - 1) * percent / 100].first;
  };
  absl::PrintF("  %-7s median %5.1f ms, 99%% %4.0f ms, longest %4.0f ms: %s\n",
               name, at(50), at(99), at(100), times.back().second);
}

}  // namespace

void ScoreAllColumns() {
  std::cout << "\nsolve --each on one thread, 0 to 16 stones (targets: median "
               "20 ms, longest 1 s)\n";
  std::mt19937 random(1);
  Times all;
  for (const bool is_strong : {false, true}) {
    Times times;
    for (const std::string& line :
         RunVierer({"solve", "--each", "--json", "--threads", "1", "-"},
                   Positions(is_strong, random))
             .Lines()) {
      const nlohmann::json answer = nlohmann::json::parse(line);
      const std::string position = answer.at("position");
      int best = answer.at("each").at(0).at("score");
      for (const nlohmann::json& value : answer.at("each")) {
        best = std::max<int>(best, value.at("score"));
      }
      RequireSame(answer.at("score") == best, position);
      times.emplace_back(answer.at("seconds"), position);
    }
    Print(is_strong ? "strong" : "random", times);
    all.insert(all.end(), times.begin(), times.end());
  }
  Print("all", all);
}

}  // namespace vierer::bench
