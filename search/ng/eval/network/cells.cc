#include "search/ng/eval/network/cells.h"

#include <hwy/highway.h>

#include <cstring>

#include "engine/ng/board.h"

namespace vierer::ng::network {
namespace {

struct Weighted {
  const TwoWords& set;
  uint8_t weight;
};

// Gives each cell the sum of the weights of the sets that it is in.
template <typename... Sets>
HWY_INLINE void Spread(uint8_t* sums, Sets... sets) {
  const auto bits = [](const Weighted& each, int first) {
    return reinterpret_cast<const uint8_t*>(&each.set) + (first / 8);
  };
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  static constexpr auto kBytesOfBits = [] {
    std::array<uint64_t, 256> words = {};
    for (int i = 1; i < 256; ++i) words[i] = (words[i / 2] << 8) | (i % 2);
    return words;
  }();
  for (int first = 0; first < kMaxCells; first += 8) {
    const uint64_t word =
        ((kBytesOfBits[*bits(sets, first)] * sets.weight) + ...);
    std::memcpy(sums + first, &word, sizeof word);
  }
#else
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<uint8_t, 64> tag;
  for (int first = 0; first < kMaxCells; first += hn::Lanes(tag)) {
    hn::Store((hn::IfThenElseZero(hn::LoadMaskBits(tag, bits(sets, first)),
                                  hn::Set(tag, sets.weight)) +
               ...),
              tag, sums + first);
  }
#endif
}

// This loop becomes vector code.
void ReadLines(const uint8_t* __restrict contents, int step,
               LineCode* __restrict lines) {
  for (int i = 0; i < kMaxCells; ++i) {
    const auto triple = [&](int by) -> uint8_t {
      const uint8_t far =
          contents[i + (2 * by)] + (kContents * contents[i + (3 * by)]);
      return contents[i + by] + (kContents * far);
    };
    lines[i] = CodeOf(contents[i] == kOdd, triple(-step), triple(step));
  }
}

}  // namespace

void Cells::Read(const Inputs& inputs) {
  Spread(&contents_[kMargin], Weighted{inputs.free, kEven},
         Weighted{inputs.odd, kOdd - kEven}, Weighted{inputs.stones[0], kLasts},
         Weighted{inputs.stones[1], kOthers});
  Spread(kinds_.data(), Weighted{inputs.odd, 1}, Weighted{inputs.landings, 2},
         Weighted{inputs.arrows, 4}, Weighted{inputs.targets, 8},
         Weighted{inputs.near_threats[0], 16}, Weighted{inputs.threats[0], 16},
         Weighted{inputs.near_threats[1], 48}, Weighted{inputs.threats[1], 48});
  first_kind_ = inputs.features.last_moves != 0 ? kKindsForOneMover : 0;
  const std::array steps = inputs.size.Steps();
  for (size_t i = 0; i < steps.size(); ++i)
    ReadLines(&contents_[kMargin], steps[i], lines_[i].data());
}

}  // namespace vierer::ng::network
