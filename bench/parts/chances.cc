// Calibration: whether the winning chances that scores stand for match the
// results of self-play.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "base/thread_pool.h"
#include "bench/cases.h"
#include "bench/parts/games.h"
#include "bench/parts/parts.h"
#include "match/openings.h"

namespace vierer::bench {
namespace {

// For the player whom a score favoured.
struct Forecast {
  double chance = 0;
  int favourite = 0;
  double points = 0;
};
using Forecasts = std::vector<Forecast>;

// Mate scores are left out.
Forecasts PlayOut(api::Game& game) {
  api::Searcher searcher = api::Searcher::Create(16).value();
  Forecasts forecasts;
  while (!game.state().Verdict()) {
    const api::Line line =
        BestLine(game, std::chrono::milliseconds(10), searcher);
    const double chance = api::ChanceOf(line.score, 2);
    if (!line.score.mate && !line.proved) {
      forecasts.push_back(
          {.chance = std::max(chance, 1 - chance),
           .favourite = game.state().Mover().index ^ (chance < 0.5 ? 1 : 0)});
    }
    game.Play(line.moves.front());
  }
  const auto winner = game.state().Verdict().value_or(api::Ending()).winner;
  for (Forecast& each : forecasts) {
    each.points = !winner ? 0.5 : winner->index == each.favourite ? 1 : 0;
  }
  return forecasts;
}

// The forecasts of one game share its result, so the error counts games.
void PrintBand(const std::vector<Forecasts>& games, double from, double to) {
  double chances = 0;
  double points = 0;
  double squares = 0;
  int count = 0;
  for (const Forecasts& game : games) {
    double surprise = 0;
    for (const Forecast& each : game) {
      if (each.chance < from || each.chance >= to) continue;
      chances += each.chance;
      points += each.points;
      surprise += each.points - each.chance;
      ++count;
    }
    squares += surprise * surprise;
  }
  const double percent = 100.0 / std::max(count, 1);
  absl::PrintF("  %9d %8.1f%% %8.1f%% +/- %.1f\n", count, percent * chances,
               percent * points, percent * 1.96 * std::sqrt(squares));
}

void Calibrate(const char* name, const std::vector<std::string>& positions,
               int games) {
  match::Starts starts;
  for (const std::string& position : positions) {
    starts.push_back(api::OpenPosition(position).value());
  }
  match::Openings openings(starts, 4, 0);
  match::Starts played(games);
  for (auto& game : played) game = openings.Next().value();
  std::vector<Forecasts> forecasts(games);
  base::ParallelFor(games, GamesAtOnce(),
                    [&](int i) { forecasts[i] = PlayOut(*played[i]); });

  absl::PrintF("\nchances: %s, %d games at 10 ms a move\n  %9s %9s %9s\n", name,
               games, "positions", "forecast", "scored");
  constexpr std::array kBounds = {0.5, 0.6, 0.7, 0.8, 0.9, 1.01};
  for (size_t i = 1; i < kBounds.size(); ++i) {
    PrintBand(forecasts, kBounds[i - 1], kBounds[i]);
  }
}

}  // namespace

void CalibrateChances(int games) {
  Calibrate("GIPF", {api::OpenVariant("gipf").value()->state().Position()},
            games);
  std::vector<std::string> boards;
  for (const Row& row : Cases("ng-boards")) boards.push_back(row[0]);
  Calibrate("NG boards for two", boards, games);
}

}  // namespace vierer::bench
