// What train/player/ needs to know of GIPF. gipf/model.py is the other side.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/random.h"
#include "engine/gipf/symmetry.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "train/gipf/example.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {

struct GipfSubject {
  using Network = gipf::network::Network;
  using Sample = train::Sample;
  using Example = GipfExample;

  static constexpr const base::FileHeader& kHeader = kSamplesHeader;
  static constexpr auto PlayGames = train::PlayGames;
  static constexpr auto Open = gipf::network::FromFile;

  // Empty for a flat network, which cannot be learnt on from.
  static std::string NumbersOf(absl::string_view file) {
    return std::string(gipf::network::NumbersOf(file).value_or(""));
  }
  static absl::StatusOr<std::string> FileOf(const std::string& numbers) {
    std::string file = gipf::network::FileOf(numbers);
    VIERER_TRY(gipf::network::FromBytes(file).status());
    return file;
  }

  // Each in a random symmetry. `network` may be null.
  static std::vector<Example> ExamplesOf(std::span<const Sample> samples,
                                         const Network& network,
                                         base::Random& random) {
    std::vector<Example> examples;
    examples.reserve(samples.size());
    std::optional<gipf::network::Evaluator> evaluator;
    if (network) evaluator.emplace(*network);
    for (const Sample& sample : samples) {
      examples.push_back(ExampleOf(sample, random.Below(gipf::kSymmetries),
                                   evaluator ? &*evaluator : nullptr));
    }
    return examples;
  }
};

}  // namespace vierer::train
