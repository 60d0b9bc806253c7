// What train/player/ needs to know of 4Gewinnt-NG. ng/model.py is the other
// side.

#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/random.h"
#include "search/common/guide.h"
#include "search/ng/eval/network.h"
#include "train/ng/games.h"

namespace vierer::train {

struct NgSubject {
  using Network = std::optional<ng::Network>;
  using Sample = NgSample;
  struct Example : NgSample {
    float engine_value = 0;  // The logit that the engine gives that chance.
  };

  static constexpr base::FileHeader kHeader = {
      .magic = "vierer 4Gewinnt-NG games", .is_text = true};

  static std::vector<Sample> PlayGames(const Network& network, int games,
                                       int nodes, uint64_t seed) {
    return PlayNgGames(network.value_or(ng::Network()), games, nodes, seed);
  }

  static absl::StatusOr<ng::Network> Open(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!std::filesystem::is_regular_file(path) || !file)
      return base::Error("network-missing", path.string());
    absl::StatusOr<ng::Network> network =
        ng::Network::FromBytes(std::string(std::istreambuf_iterator(file), {}));
    VIERER_TRY(base::At(path.string(), network.status()));
    return network;
  }
  static std::string NumbersOf(absl::string_view file) {
    return ng::Network::FromBytes(file).value().Numbers();
  }
  static absl::StatusOr<std::string> FileOf(const std::string& numbers) {
    VIERER_TRY_ASSIGN(const ng::Network network,
                      ng::Network::FromNumbers(numbers));
    return network.Bytes();
  }

  static std::vector<Example> ExamplesOf(std::span<const Sample> samples,
                                         const Network& network,
                                         base::Random& /*random*/) {
    std::vector<Example> examples;
    examples.reserve(samples.size());
    for (const Sample& sample : samples) {
      const int cp = network ? network->Evaluate(sample.features) : 0;
      examples.push_back({sample, (sample.features.last_moves != 0 ? cp : -cp) /
                                      search::kCpPerLogit});
    }
    return examples;
  }
};

}  // namespace vierer::train
