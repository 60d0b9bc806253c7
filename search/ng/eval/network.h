// The small network that evaluates a small board for two players from its
// features: one hidden layer, in integers. docs/contributors/networks.md has
// its file format.

#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/ng/eval/features.h"

namespace vierer::ng {

struct Network {
  static constexpr int kHidden = 32;
  // Fixed point: each number is multiplied by two to this power.
  static constexpr int kShift = 9;
  using Row = std::array<int16_t, kHidden>;

  static absl::StatusOr<Network> FromBytes(absl::string_view bytes);
  static const Network& BuiltIn();
  std::string Bytes() const;
  // The same without the header, for the trainer.
  static absl::StatusOr<Network> FromNumbers(absl::string_view numbers);
  std::string Numbers() const;

  // For the mover, in the unit of Score::cp.
  int Evaluate(const Features& features) const;

  alignas(64) std::array<Row, kFeatures> rows = {};
  Row biases = {};
  Row output = {};  // It gives the logit of the last player's chance.
};

}  // namespace vierer::ng
