#include "train/gipf/fit.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "engine/gipf/symmetry.h"
#include "train/array_file.h"

namespace vierer::train {
namespace {

constexpr base::FileHeader kCheckpointHeader = {.magic = "vierer checkpoint",
                                                .is_text = true};
// Each batch has this many parts, whatever the number of threads.
constexpr int kShares = 4;
constexpr int kExamplesInShare = 1024;

// The learning rate as a share of its maximum: a short warm-up, then cosine
// decay.
double RateAt(int step, int steps) {
  constexpr double kRising = 100;
  return std::min((step + 1) / kRising, 1.0) *
         (0.505 + (0.495 * std::cos(std::numbers::pi * step / steps)));
}

std::vector<Example> DrawExamples(std::span<const Sample> samples, size_t count,
                                  uint64_t seed) {
  base::Random random(seed);
  // First all are fetched, so that the waits for memory overlap.
  std::vector<Sample> drawn(count);
  for (Sample& sample : drawn) {
    sample = samples[random.Below(static_cast<int>(samples.size()))];
  }
  std::vector<Example> examples;
  examples.reserve(count);
  for (const Sample& sample : drawn) {
    examples.push_back(ExampleOf(sample, random.Below(gipf::kSymmetries)));
  }
  return examples;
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
  return SaveArray(path, kCheckpointHeader, all);
}

absl::Status LoadCheckpoint(const std::filesystem::path& path,
                            Optimiser& optimiser) {
  std::vector<float> all;
  VIERER_TRY(LoadArray(path, kCheckpointHeader, all));
  if (all.size() != (3 * optimiser.model.size()) + 1) {
    return base::Error("checkpoint-of-other-network", path.string());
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

absl::StatusOr<Fitted> Fit(Numbers start, const FitPlan& fit_plan,
                           const Progress& progress) {
  if (fit_plan.training.empty() || fit_plan.held_out.empty()) {
    return base::Error("too-few-positions");
  }
  Optimiser optimiser(std::move(start));
  if (std::filesystem::exists(fit_plan.checkpoint)) {
    VIERER_TRY(LoadCheckpoint(fit_plan.checkpoint, optimiser));
  }
  const int steps =
      static_cast<int>(std::ceil(fit_plan.epochs * fit_plan.training.size() /
                                 (kShares * kExamplesInShare)));
  std::vector<Numbers> gradients(kShares, Numbers(optimiser.model.size()));
  std::array<Loss, kShares> recent;
  while (optimiser.steps < steps) {
    base::ParallelFor(kShares, fit_plan.threads, [&](int share) {
      const uint64_t seed =
          fit_plan.seed + (uint64_t{kShares} * optimiser.steps) + share;
      recent[share].Add(
          ComputeLoss(optimiser.model,
                      DrawExamples(fit_plan.training, kExamplesInShare, seed),
                      &gradients[share]));
    });
    optimiser.Step(gradients, fit_plan.rate * RateAt(optimiser.steps, steps));
    if (optimiser.steps % fit_plan.steps_between_saves == 0) {
      VIERER_TRY(SaveCheckpoint(fit_plan.checkpoint, optimiser));
    }
    if (optimiser.steps % 100 == 0) {
      progress(absl::StrFormat("step %d of %d, loss %.4f and %.3f",
                               optimiser.steps, steps, recent[0].MeanValue(),
                               recent[0].MeanPolicy()));
      recent = {};
    }
  }
  const auto measure = [&](const std::vector<Sample>& samples) {
    return ComputeLoss(optimiser.model,
                       DrawExamples(samples, 2 * fit_plan.held_out.size(), 0),
                       nullptr);
  };
  return Fitted{.model = optimiser.model,
                .training = measure(fit_plan.training),
                .held_out = measure(fit_plan.held_out)};
}

}  // namespace vierer::train
