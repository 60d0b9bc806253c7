#include "train/gipf/fit.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/random.h"
#include "engine/gipf/symmetry.h"
#include "train/blob.h"
#include "train/gipf/model.h"
#include "train/gipf/sample.h"
#include "train/parallel.h"
#include "train/progress.h"

namespace vierer::train {
namespace {

constexpr absl::string_view kCheckpointKind = "vierer checkpoint 1";
// A step's lessons come in so many shares, whatever the number of threads.
constexpr int kShares = 4;
constexpr int kLessonsInShare = 1024;

// The share of the highest rate: it rises briefly, and falls along a cosine.
double RateAt(int step, int steps) {
  constexpr double kRising = 100;
  return std::min((step + 1) / kRising, 1.0) *
         (0.505 + (0.495 * std::cos(std::numbers::pi * step / steps)));
}

std::vector<Lesson> DrawLessons(std::span<const Sample> samples, size_t count,
                                uint64_t seed) {
  base::Random random(seed);
  // First all are fetched, so that the waits for memory overlap.
  std::vector<Sample> drawn(count);
  for (Sample& sample : drawn) {
    sample = samples[random.Below(static_cast<int>(samples.size()))];
  }
  std::vector<Lesson> lessons;
  lessons.reserve(count);
  for (const Sample& sample : drawn) {
    lessons.push_back(LessonOf(sample, random.Below(gipf::kSymmetries)));
  }
  return lessons;
}

// The model, the two moments, and last the number of steps.
absl::Status SaveCheckpoint(const std::filesystem::path& path,
                            const Optimiser& optimiser) {
  std::vector<float> all;
  for (const Numbers* part :
       {&optimiser.model, &optimiser.mean, &optimiser.square}) {
    all.insert(all.end(), part->begin(), part->end());
  }
  all.push_back(std::bit_cast<float>(optimiser.steps));
  return SaveBlob(path, kCheckpointKind, all);
}

absl::Status LoadCheckpoint(const std::filesystem::path& path,
                            Optimiser& optimiser) {
  std::vector<float> all;
  VIERER_TRY(LoadBlob(path, kCheckpointKind, all));
  if (all.size() != (3 * optimiser.model.size()) + 1) {
    return base::Error(path.string(), ": it is of another network; delete it");
  }
  auto next = all.begin();
  for (Numbers* part : {&optimiser.model, &optimiser.mean, &optimiser.square}) {
    std::copy_n(next, part->size(), part->begin());
    next += std::ssize(*part);
  }
  optimiser.steps = std::bit_cast<int>(*next);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Fitted> Fit(Numbers start, const Course& course,
                           const Progress& progress) {
  if (course.taught.empty() || course.held_out.empty()) {
    return base::Error(
        "there are too few positions to learn from; raise --games");
  }
  Optimiser optimiser(std::move(start));
  if (std::filesystem::exists(course.checkpoint)) {
    VIERER_TRY(LoadCheckpoint(course.checkpoint, optimiser));
  }
  const int steps = static_cast<int>(std::ceil(
      course.epochs * course.taught.size() / (kShares * kLessonsInShare)));
  std::vector<Numbers> gradients(kShares, Numbers(optimiser.model.size()));
  std::array<Loss, kShares> lately;
  while (optimiser.steps < steps) {
    ForEachInParallel(kShares, course.threads, [&](int share) {
      const uint64_t seed =
          course.seed + (uint64_t{kShares} * optimiser.steps) + share;
      lately[share].Add(Study(optimiser.model,
                              DrawLessons(course.taught, kLessonsInShare, seed),
                              &gradients[share]));
    });
    optimiser.Step(gradients, course.rate * RateAt(optimiser.steps, steps));
    if (optimiser.steps % course.steps_between_saves == 0) {
      VIERER_TRY(SaveCheckpoint(course.checkpoint, optimiser));
    }
    if (optimiser.steps % 100 == 0) {
      progress(absl::StrFormat("step %d of %d, loss %.4f and %.3f",
                               optimiser.steps, steps, lately[0].MeanValue(),
                               lately[0].MeanPolicy()));
      lately = {};
    }
  }
  const auto measure = [&](const std::vector<Sample>& samples) {
    return Study(optimiser.model,
                 DrawLessons(samples, 2 * course.held_out.size(), 0), nullptr);
  };
  return Fitted{.model = optimiser.model,
                .taught = measure(course.taught),
                .held_out = measure(course.held_out)};
}

}  // namespace vierer::train
