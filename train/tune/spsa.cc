#include "train/tune/spsa.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <type_traits>

#include "absl/strings/str_cat.h"
#include "base/checksum.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "train/array_file.h"

namespace vierer::train {
namespace {

using search::Tuning;
using Coordinates = std::vector<double>;

constexpr base::FileHeader kCheckpointHeader = {.magic = "vierer tuning",
                                                .is_text = true};
// These are played from one point, so that threads can share them.
constexpr int kPairsInRound = 16;

// `rounding` is from 0 to 1. If it is random, a whole number's mean is exact.
Tuning TuningAt(const TuningTask& task, const Coordinates& point,
                double rounding) {
  Tuning tuning = task.start;
  for (size_t i = 0; i < task.parameters.size(); ++i) {
    const Parameter& parameter = task.parameters[i];
    tuning.*parameter.member =
        std::clamp(static_cast<int>(std::floor(point[i] + rounding)),
                   parameter.least, parameter.most);
  }
  return tuning;
}

// Plays one pair, and returns the way towards its winner.
Coordinates Gradient(const TuningTask& task, const Coordinates& point,
                     Effort effort, uint64_t seed) {
  base::Random random(seed);
  Coordinates way;
  Coordinates ahead;
  Coordinates behind;
  for (size_t i = 0; i < task.parameters.size(); ++i) {
    way.push_back(task.parameters[i].step * ((2.0 * random.Below(2)) - 1));
    ahead.push_back(point[i] + way[i]);
    behind.push_back(point[i] - way[i]);
  }
  const double rounding = random.Fraction();
  const double result =
      task.play_pair({.first = TuningAt(task, ahead, rounding),
                      .second = TuningAt(task, behind, rounding),
                      .effort = effort,
                      .seed = random.Next()},
                     task.method);
  for (double& each : way) each *= result;
  return way;
}

// Its name stands for the task's settings and the plan.
std::filesystem::path CheckpointOf(const TuningTask& task,
                                   const SpsaPlan& plan) {
  std::string run =
      absl::StrCat(plan.games, " ", plan.effort.nodes, " ",
                   plan.effort.milliseconds, " ", plan.rate, " ", plan.seed);
  static_assert(std::has_unique_object_representations_v<Tuning>);
  run.append(reinterpret_cast<const char*>(&task.start), sizeof(Tuning));
  for (const Parameter& each : task.parameters) {
    absl::StrAppend(&run, " ", each.name, " ", each.step, " ", each.least, " ",
                    each.most);
  }
  return plan.folder /
         absl::StrCat("tuning-", absl::Hex(base::Checksum(run)), ".checkpoint");
}

}  // namespace

absl::StatusOr<Tuning> Tune(const TuningTask& task, const SpsaPlan& plan,
                            const Progress& progress) {
  std::filesystem::create_directories(plan.folder);
  const std::filesystem::path checkpoint = CheckpointOf(task, plan);
  // The point, and after it the number of pairs played.
  Coordinates point;
  for (const Parameter& each : task.parameters) {
    point.push_back(task.start.*each.member);
  }
  point.push_back(0);
  if (std::filesystem::exists(checkpoint)) {
    VIERER_TRY(LoadArray(checkpoint, kCheckpointHeader, point));
    if (point.size() != task.parameters.size() + 1) {
      return base::Error("training-file-damaged", checkpoint.string(),
                         kCheckpointHeader.magic);
    }
  }
  const int pairs = (plan.games + 1) / 2;
  for (auto played = static_cast<int>(point.back()); played < pairs;) {
    std::vector<Coordinates> gradients(std::min(kPairsInRound, pairs - played));
    const auto count = static_cast<int>(gradients.size());
    base::ParallelFor(count, plan.threads, [&](int pair) {
      gradients[pair] = Gradient(task, point, plan.effort,
                                 base::Scramble(plan.seed) + played + pair);
    });
    const double rate = plan.rate * (pairs - played) / pairs;
    for (size_t i = 0; i < task.parameters.size(); ++i) {
      for (const Coordinates& gradient : gradients)
        point[i] += rate * gradient[i];
      point[i] = std::clamp<double>(point[i], task.parameters[i].least,
                                    task.parameters[i].most);
    }
    point.back() = played += count;
    VIERER_TRY(SaveArray(checkpoint, kCheckpointHeader, point));
    progress(absl::StrCat(2 * played, " of ", 2 * pairs, " games"));
  }
  std::filesystem::remove(checkpoint);
  return TuningAt(task, point, 0.5);
}

std::vector<std::string> TuningLines(const TuningTask& task,
                                     const Tuning& tuning) {
  std::vector<std::string> lines;
  lines.reserve(task.parameters.size());
  for (const Parameter& each : task.parameters) {
    lines.push_back(absl::StrCat(".", each.name, " = ", tuning.*each.member,
                                 ",  // It was ", task.start.*each.member,
                                 "."));
  }
  return lines;
}

}  // namespace vierer::train
