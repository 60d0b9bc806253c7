#include "search/ng/solver/order_network.h"

#include <cstring>

#include "absl/status/status.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedRectangleOrder();
absl::string_view EmbeddedShapedOrder();

namespace vierer::ng {

// The file has the weights as they lie in memory.
absl::StatusOr<OrderNetwork> OrderNetwork::Of(absl::string_view bytes) {
  OrderNetwork network;
  if (bytes.size() != sizeof network.heads_) {
    return absl::InvalidArgumentError("it has not the size of such a network");
  }
  std::memcpy(&network.heads_, bytes.data(), bytes.size());
  return network;
}

const OrderNetwork& OrderNetwork::BuiltIn(bool plain) {
  static const OrderNetwork rectangle = Of(EmbeddedRectangleOrder()).value();
  static const OrderNetwork shaped = Of(EmbeddedShapedOrder()).value();
  return plain ? rectangle : shaped;
}

search::Numbers OrderNetwork::Rate(const OrderInputs& inputs,
                                   Question question) const {
  using search::Numbers;
  using search::Words;
  // A sum that overflows only spoils the order.
  using Shorts = uint16_t __attribute__((vector_size(sizeof(Numbers))));
  using Signed = int16_t __attribute__((vector_size(sizeof(Numbers))));
  using Ints = uint32_t __attribute__((vector_size(sizeof(Numbers))));
  constexpr int kOutputShift = 8;
  const auto as_shorts = [](auto all) {
    return __builtin_bit_cast(Shorts, all);
  };
  const auto groups = __builtin_bit_cast(std::array<Shorts, kGroups>, inputs);
  Ints total = {};
  for (const Unit& unit : heads_[HeadOf(question)]) {
    Shorts sum = {};
#pragma GCC unroll 32
    for (int i = 0; i < kGroups; ++i) {
      sum += groups[i] * as_shorts(Words{} + unit.weights[i]);
    }
    sum += as_shorts(__builtin_bit_cast(Words, sum) >> 32);
    sum += as_shorts(__builtin_bit_cast(Words, sum) >> 16);
    const auto value = __builtin_bit_cast(Signed, sum);
    const Signed active = value > 0 ? value : 0;
    total += (__builtin_bit_cast(Ints, active) & 0xffff) *
             static_cast<uint32_t>(unit.output);
  }
  return __builtin_bit_cast(Numbers, __builtin_bit_cast(Words, total) << 32) >>
         (32 + kOutputShift);
}

}  // namespace vierer::ng
