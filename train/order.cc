#include "train/order.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/files.h"
#include "search/gipf/solver/cost_network.h"
#include "search/ng/solver/order_network.h"
#include "search/ng/solver/order_weights.h"
#include "train/gipf/cost_samples.h"
#include "train/ng/order_samples.h"

namespace vierer::train {
namespace {

template <typename Value>
absl::Status SaveBare(const std::filesystem::path& path,
                      const std::vector<Value>& values) {
  return base::SaveAtomically(path,
                              {reinterpret_cast<const char*>(values.data()),
                               values.size() * sizeof(Value)});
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
    return SaveBare(round.output,
                    SampleCosts(*network, turns, round.samples, round.number));
  }
  const auto network = ng::OrderNetwork::Of(bytes);
  VIERER_TRY(base::At(round.network.string(), network.status()));
  return SaveBare(round.output, SampleOrder(*network, round.kind == "shaped",
                                            round.samples, round.number));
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
