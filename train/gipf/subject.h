// What train/player/ needs to know of GIPF. gipf/model.py is the other side.

#pragma once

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
  using Evaluator = gipf::network::Evaluator;
  using Sample = train::Sample;
  using Example = GipfExample;

  static constexpr const base::FileHeader& kHeader = kSamplesHeader;
  static constexpr auto PlayGames = train::PlayGames;
  static constexpr auto FromBytes = gipf::network::FromBytes;
  static constexpr auto NumbersOf = gipf::network::NumbersOf;
  static constexpr auto FileOf = gipf::network::FileOf;

  static Example ExampleOf(const Sample& sample, Evaluator* evaluator,
                           base::Random& random) {
    return train::ExampleOf(sample, random.Below(gipf::kSymmetries), evaluator);
  }
};

}  // namespace vierer::train
