#include "train/order.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/resources.h"
#include "base/thread_pool.h"
#include "search/gipf/solver/cost_network.h"
#include "search/ng/solver/order_network.h"
#include "search/ng/solver/order_weights.h"
#include "train/gipf/cost_samples.h"
#include "train/ng/order_samples.h"

namespace vierer::train {
namespace {

// Calls `sample(count, seed)` on all cores, and saves what it returns. The file
// is the same for any number of cores.
template <typename Sample>
absl::Status SaveSamples(const OrderRound& round, const Sample& sample) {
  constexpr int kPerShare = 4000;
  std::vector<std::string> shares((round.samples + kPerShare - 1) / kPerShare);
  base::ParallelFor(
      static_cast<int>(shares.size()), base::UsableCores(), [&](int i) {
        const auto samples =
            sample(std::min(kPerShare, round.samples - (i * kPerShare)),
                   (uint64_t{1} << 16) * round.number + i);
        shares[i].assign(reinterpret_cast<const char*>(samples.data()),
                         samples.size() * sizeof samples[0]);
      });
  return base::SaveAtomically(round.output, absl::StrJoin(shares, ""));
}

}  // namespace

absl::Status WriteOrderSamples(const OrderRound& round) {
  std::ifstream file(round.network, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  if (round.kind == "gipf") {
    const auto network = gipf::CostNetwork::Of(bytes);
    VIERER_TRY(base::At(round.network.string(), network.status()));
    // Labels rest on those of a turn less, so each round goes one turn further.
    const int turns = std::min(2 + round.number, gipf::cost::kMaxTurns);
    return SaveSamples(round, [&](int count, uint64_t seed) {
      return SampleCosts(*network, turns, count, seed);
    });
  }
  const auto network = ng::OrderNetwork::Of(bytes);
  VIERER_TRY(base::At(round.network.string(), network.status()));
  return SaveSamples(round, [&](int count, uint64_t seed) {
    return SampleOrder(*network, round.kind == "shaped", count, seed);
  });
}

std::string FittedWeights(const OrderPlan& plan, const Progress& progress) {
  const ng::OrderWeights weights = FitOrder(
      plan.shaped ? ng::kShapedWeights : ng::kRectangleWeights, plan, progress);
  const auto row = [](std::string* out, const auto& terms) {
    absl::StrAppend(out, "{", absl::StrJoin(terms, ", "), "}");
  };
  return absl::StrCat("{{", absl::StrJoin(weights, ", ", row), "}}");
}

}  // namespace vierer::train
