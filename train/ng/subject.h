// What train/player/ needs to know of 4Gewinnt-NG. ng/model.py is the other
// side.

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/file_header.h"
#include "base/random.h"
#include "search/ng/eval/network/evaluator.h"
#include "search/ng/eval/network/file.h"
#include "train/ng/example.h"
#include "train/ng/games.h"

namespace vierer::train {

struct NgSubject {
  using Network = ng::network::Network;
  using Evaluator = ng::network::Evaluator;
  using Sample = NgSample;
  using Example = NgExample;

  static constexpr base::FileHeader kHeader = {
      .magic = "vierer 4Gewinnt-NG games", .version = 2, .is_text = true};
  static constexpr auto FromBytes = ng::network::FromBytes;
  static constexpr auto NumbersOf = ng::network::NumbersOf;
  static constexpr auto FileOf = ng::network::FileOf;

  static std::vector<Sample> PlayGames(const Network& network, int games,
                                       int nodes, uint64_t seed) {
    return PlayNgGames(
        network ? network : std::make_shared<ng::network::Weights>(), games,
        nodes, seed);
  }

  // The network is the same in a mirror, so there is no symmetry to choose.
  static Example ExampleOf(const Sample& sample, Evaluator* evaluator,
                           base::Random& /*random*/) {
    return train::ExampleOf(sample, evaluator);
  }
};

}  // namespace vierer::train
