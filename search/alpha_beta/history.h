// The history heuristic (Schaeffer, 1989) for move ordering: which quiet moves
// have caused beta cut-offs lately. It is also kept for each previous move, as
// continuation history.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace vierer::search::alpha_beta {

class History {
 public:
  // Of() is from -kMax to kMax.
  static constexpr int kMax = 1 << 14;

  // The side to move, and the tag of the move before.
  struct Context {
    bool side = false;
    uint8_t previous = 0;
  };

  int Of(Context context, uint8_t tag) const {
    return rows_[context.side][tag] + rows_[ReplyRow(context)][tag];
  }

  void Update(Context context, uint8_t tag, int depth, bool refuted) {
    const int bonus = std::min(150 * depth, 1200) * (refuted ? 1 : -1);
    for (int16_t* count :
         {&rows_[context.side][tag], &rows_[ReplyRow(context)][tag]}) {
      // The nearer the limit, the less is added.
      *count += bonus - (*count * std::abs(bonus) / (kMax / 2));
    }
  }

 private:
  static constexpr int kTags = 256;

  static int ReplyRow(Context context) {
    return 2 + (2 * context.previous) + (context.side ? 1 : 0);
  }

  std::vector<std::array<int16_t, kTags>> rows_{2 + (2 * kTags)};
};

}  // namespace vierer::search::alpha_beta
