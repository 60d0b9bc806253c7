// What train/player/ needs to know of GIPF. gipf/model.py is the other side.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/random.h"
#include "engine/gipf/symmetry.h"
#include "search/common/guide.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {

struct GipfSubject {
  using Network = gipf::network::Network;
  using Sample = train::Sample;
  struct Example : train::Example {
    // The logits that the engine gives the mover's chance, and the best push.
    float engine_value = 0;
    float engine_policy = 0;
  };

  static constexpr const base::FileHeader& kHeader = kSamplesHeader;
  static constexpr auto PlayGames = train::PlayGames;
  static constexpr auto Open = gipf::network::FromFile;
  static constexpr auto NumbersOf = gipf::network::NumbersOf;

  static absl::StatusOr<std::string> FileOf(const std::string& numbers) {
    const absl::StatusOr<Network> network = gipf::network::FromNumbers(numbers);
    if (!network.ok()) return network.status();
    return BytesOf(**network);
  }

  // Each in a random symmetry. `network` may be null.
  static std::vector<Example> ExamplesOf(std::span<const Sample> samples,
                                         const Network& network,
                                         base::Random& random) {
    std::vector<Example> examples;
    examples.reserve(samples.size());
    for (const Sample& sample : samples) {
      const int symmetry = random.Below(gipf::kSymmetries);
      Example& example =
          examples.emplace_back(Example{ExampleOf(sample, symmetry)});
      if (!network) continue;
      const gipf::Position position =
          Transformed(sample.GetPosition(), symmetry);
      gipf::network::Evaluator evaluator(*network);
      example.engine_value = evaluator.Evaluate(position) / search::kCpPerLogit;
      example.engine_policy =
          evaluator.PolicyOf(position)[example.best] / 100.0F;
    }
    return examples;
  }
};

}  // namespace vierer::train
