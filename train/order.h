// The commands behind ./dev train-order and ./dev train-weights.

#pragma once

#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "train/ng/order_fit.h"
#include "train/progress.h"

namespace vierer::train {

// What fit_order.py asks for.
struct OrderRound {
  std::string kind;  // "gipf", "rectangle" or "shaped".
  std::filesystem::path network;
  std::filesystem::path output;
  int number = 1;  // It is also the seed.
  int samples = 1;
};

absl::Status WriteOrderSamples(const OrderRound& round);

// The fitted weights, as order_weights.h has them.
std::string FittedWeights(const OrderPlan& plan, const Progress& progress);

}  // namespace vierer::train
