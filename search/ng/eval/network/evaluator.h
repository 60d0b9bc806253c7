// Evaluates positions with the network, for one thread.

#pragma once

#include <array>
#include <cstdint>

#include "engine/ng/bits.h"
#include "search/network/layer.h"
#include "search/ng/eval/network/cells.h"
#include "search/ng/eval/network/inputs.h"
#include "search/ng/eval/network/weights.h"

namespace vierer::ng::network {

class Evaluator {
 public:
  // The weights must outlive it.
  explicit Evaluator(const Weights& weights) : weights_(&weights) {}

  // For the mover, in the unit of Score::cp.
  int Evaluate(const Inputs& inputs);
  // For a landing of the position that was evaluated last: the logarithm of its
  // odds to be the best move, in hundredths.
  int LogitOf(Cell landing);

 private:
  using Pools = search::Row<int16_t, 2 * kChannels>;

  Pools ScanStacks(const Inputs& inputs);

  const Weights* weights_;
  Cells cells_;
  std::array<Channels, kMaxCells> bottoms_ = {};  // By cell.
  search::Row<int16_t, kHidden> hidden_ = {};
  // How much each channel of a landing counts. Few positions need these.
  Channels shares_ = {};
  bool has_shares_ = false;
};

}  // namespace vierer::ng::network
