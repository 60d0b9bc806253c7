// A small network that orders the solver's moves far from the horizon, where a
// wrong first choice is dear. It never decides anything.
// docs/contributors/tuning.md says how it is trained.

#pragma once

#include <array>
#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/lanes.h"

namespace vierer::ng {

// Whether the mover scores `beta` or more, with `free` cells free.
struct Question {
  bool Attacks() const { return beta > 0; }
  // The score of the win that one player seeks, and the other must prevent.
  int Needed() const { return Attacks() ? beta : 1 - beta; }
  // To the horizon, after which that win comes too late.
  int Plies() const { return free - (2 * (Needed() - 1)); }

  int free;
  int beta;
};

// Four inputs of 16 bits share each lane.
inline search::Numbers Packed(search::Numbers a, search::Numbers b,
                              search::Numbers c, search::Numbers d) {
  return a | (b << 16) | (c << 32) | (d << 48);
}

struct OrderInputs {
  using Side = std::array<search::Numbers, 7>;

  std::array<Side, 2> sides;  // The mover's first.
  std::array<search::Numbers, 3> rest;
};

class OrderNetwork {
 public:
  static constexpr int kGroups = sizeof(OrderInputs) / sizeof(search::Numbers);
  static constexpr int kHidden = 32;
  // Each role and parity of the free cells has its own weights.
  static constexpr int kHeads = 4;

  static int HeadOf(Question question) {
    return (question.Attacks() ? 2 : 0) + (question.free % 2);
  }

  // An error if the number of bytes is wrong.
  static absl::StatusOr<OrderNetwork> Of(absl::string_view bytes);
  // For rectangles, or for boards with arrows, voids or blocks.
  static const OrderNetwork& BuiltIn(bool plain);

  // On the scale of OrderWeights.
  search::Numbers Rate(const OrderInputs& inputs, Question question) const;

 private:
  struct Unit {
    std::array<uint64_t, kGroups> weights;  // Packed like the inputs.
    int64_t output;
  };

  std::array<std::array<Unit, kHidden>, kHeads> heads_;
};

}  // namespace vierer::ng
