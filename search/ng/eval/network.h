// The small network that rates a field for two from its traits: one hidden
// layer, in integers. docs/contributors/ng-network.md has its file format.

#ifndef VIERER_SEARCH_NG_EVAL_NETWORK_H_
#define VIERER_SEARCH_NG_EVAL_NETWORK_H_

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/ng/eval/features.h"

namespace vierer::ng {

struct Network {
  static constexpr int kHidden = 32;
  // Each number is held times two to the power of this.
  static constexpr int kShift = 9;
  using Row = std::array<int16_t, kHidden>;

  static absl::StatusOr<Network> FromBytes(absl::string_view bytes);
  static const Network& BuiltIn();
  std::string Bytes() const;

  // For the mover, in the unit of Score::centi.
  int Evaluate(const Features& features) const;

  alignas(64) std::array<Row, kFeatures> rows = {};
  Row biases = {};
  Row output = {};  // It gives the logit of the last player's chance.
};

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_EVAL_NETWORK_H_
