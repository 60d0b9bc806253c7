// The steps between the levels and between the values of UCI_Elo, and the
// calibration of the latter. docs/contributors/levels.md has the method.

#include "search/gipf/levels.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/types/span.h"
#include "bench/parts/match_table.h"
#include "bench/parts/parts.h"
#include "match/statistics.h"
#include "search/analysis.h"
#include "search/ng/levels.h"
#include "search/play/levels.h"

namespace vierer::bench {
namespace {

using search::kEloStep;

void MeasureLevels(int games) {
  // Only the top level uses all of this time.
  MatchTable table("levels", 100, games);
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

// The points at which the steps would be even. `elos` are those measured at
// `points`, and must rise. Strength is taken to be linear between two points,
// and to go on beyond the last as it did over the last two steps.
std::vector<double> EvenPoints(absl::Span<const double> points,
                               const std::vector<double>& elos) {
  std::vector<double> even;
  const size_t last = points.size() - 1;
  for (size_t step = 0; step <= last; ++step) {
    const double elo = static_cast<double>(step) * kEloStep;
    const size_t above = std::ranges::upper_bound(elos, elo) - elos.begin();
    const size_t low = above > last ? last - 2 : above - 1;
    const size_t high = std::min(above, last);
    even.push_back(std::lerp(points[low], points[high],
                             (elo - elos[low]) / (elos[high] - elos[low])));
  }
  return even;
}

void PrintPoints(const std::vector<double>& points) {
  constexpr size_t kPerLine = 10;
  absl::PrintF("\nFor even steps, put these points in the game's levels.cc:\n");
  for (size_t i = 0; i < points.size(); ++i) {
    absl::PrintF("%s%.2f%s", i % kPerLine == 0 ? "\n    " : " ", points[i],
                 i + 1 < points.size() ? "," : "\n");
  }
}

void CalibrateElo(const std::string& part, const search::Ladder& ladder,
                  const MatchSetting& setting, int games) {
  // No Elo needs this much, so no result depends on the computer.
  constexpr int kMovetime = 10'000;
  // A step that measures 0 or less, or 100%, would spoil all points above it.
  constexpr double kMinScore = 0.51;
  constexpr double kMaxScore = 0.99;
  const auto engine = [](int elo) {
    return absl::StrCat("UCI_LimitStrength=true,UCI_Elo=", elo);
  };
  MatchTable table(part, kMovetime, games);
  std::vector<double> elos = {0};
  for (int low = search::kMinElo; low < ladder.Scale().max; low += kEloStep) {
    const int high = low + kEloStep;
    const double score =
        table.Add(setting, absl::StrCat(high, " against ", low), engine(high),
                  engine(low));
    elos.push_back(elos.back() +
                   match::EloOf(std::clamp(score, kMinScore, kMaxScore), 2));
  }
  const std::vector<double> even = EvenPoints(ladder.points, elos);
  PrintPoints(even);
  if (even.back() > static_cast<double>(ladder.anchors.size() - 1))
    absl::PrintF("The path ends before the last point; add an anchor.\n");
}

}  // namespace

std::vector<Part> LevelParts(int games) {
  const auto calibration = [games](const char* part,
                                   const search::Ladder& ladder,
                                   const MatchSetting& setting) {
    return Part{part, [=] { CalibrateElo(part, ladder, setting, games); },
                false};
  };
  return {{"levels", [=] { MeasureLevels(games); }, false},
          calibration("elo-gipf", gipf::Levels(), Gipf()),
          calibration("elo-ng", ng::Levels(), Boards(2)),
          calibration("elo-connect4", ng::ConnectFourLevels(), ConnectFour())};
}

}  // namespace vierer::bench
