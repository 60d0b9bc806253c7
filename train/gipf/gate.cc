#include "train/gipf/gate.h"

#include <cmath>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "api/open.h"
#include "base/errors.h"
#include "match/engine_config.h"
#include "match/match.h"
#include "match/openings.h"
#include "match/plan.h"
#include "match/standing.h"
#include "match/statistics.h"

namespace vierer::train {
namespace {

match::EngineConfig EngineWith(const char* name,
                               const std::string& evaluation) {
  match::EngineConfig engine;
  engine.name = name;
  engine.command = {VIERER_PROGRAM};
  engine.options = {{.name = "EvalFile", .value = evaluation}};
  return engine;
}

// Winning or losing all games gives no finite Elo, so one game then counts as a
// draw.
MatchResult ResultOf(const match::Standing& standing) {
  const match::Rating rating =
      match::Rate(standing.Stats().front().rounds, 2).value_or(match::Rating());
  if (std::isfinite(rating.elo)) {
    return {.games = standing.Games(),
            .elo = rating.elo,
            .elo_error = rating.Error()};
  }
  const double elo = match::EloOf(1 - (0.5 / standing.Games()), 2);
  return {.games = standing.Games(), .elo = std::copysign(elo, rating.elo)};
}

}  // namespace

absl::StatusOr<MatchResult> PlayGatingMatch(const std::string& candidate,
                                            const std::string& champion,
                                            const std::filesystem::path& folder,
                                            const Settings& settings,
                                            const Progress& progress) {
  match::Plan plan;
  plan.engines = {EngineWith("candidate", candidate),
                  EngineWith("champion", champion)};
  plan.control.nodes = settings.nodes;
  plan.hash_megabytes = 16;
  plan.random_turns = 4;
  plan.seed = settings.seed;
  plan.games = settings.match_games;
  plan.concurrency = settings.threads;
  plan.folder = folder.string();

  match::Starts starts;
  for (const char* variant :
       {"gipf", "gipf-basic", "gipf", "gipf-tournament", "gipf"}) {
    starts.push_back(api::OpenVariant(variant).value());
  }
  const auto run = [&] {
    return RunMatch(plan, starts, {}, [&](const match::Standing& standing) {
      progress(absl::StrFormat("match, %d of %d games, %+.0f Elo",
                               standing.Games(), plan.Games(),
                               ResultOf(standing).elo));
    });
  };
  absl::StatusOr<match::Summary> summary = run();
  const base::Message refusal = base::MessageOf(summary.status());
  if (absl::StartsWith(refusal.GetCode(), "match-settings-")) {
    // The games there are of another build, or of other settings.
    std::filesystem::remove_all(folder);
    summary = run();
  }
  VIERER_TRY(summary.status());
  VIERER_TRY(summary->error);
  for (const match::EngineStats& stats : summary->standing.Stats()) {
    if (!stats.forfeits.empty()) {
      return base::Error("training-game-forfeited", folder.string());
    }
  }
  return ResultOf(summary->standing);
}

}  // namespace vierer::train
