#include "formats/picture/reserve_reader.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "engine/game.h"
#include "engine/gipf/position.h"
#include "formats/picture/conv_net.h"

namespace vierer::picture {
namespace {

struct Number {
  double presence;  // The chance that there is one, of the right player.
  int count;
  double chance;  // That it has that count.
};

std::vector<float> LogitsAt(const Pyramid& picture, const Networks& networks,
                            const Homography& place) {
  const Image patch = kNumberWindow.Cut(picture, place);
  const Tensor features =
      networks.number_features.Run(Standardised({&patch, 1}).front());
  return networks.number_classes.Run(features.Maxima()).values;
}

Number NumberOf(std::span<const float> logits, Player player) {
  const auto counts = Softmax(logits.first(kNoNumber + 1));
  const auto owners = Softmax(logits.subspan(kNoNumber + 1, 2));
  const auto best = std::max_element(counts.begin(), counts.end() - 1);
  return {.presence = (1 - counts[kNoNumber]) * owners[player],
          .count = static_cast<int>(best - counts.begin()),
          .chance = *best * owners[player]};
}

Number NumberAt(const Pyramid& picture, const Networks& networks,
                const Homography& frame, Xy centre, Player player) {
  const auto look = [&](Xy shift) {
    return LogitsAt(picture, networks,
                    frame * Homography::Similarity(centre + shift, 1));
  };
  std::vector<float> logits = look(0);
  if (const Number first = NumberOf(logits, player); first.presence < 0.1)
    return first;
  // The answer varies with how the digits fall on the network's grid.
  constexpr std::array kShifts = {Xy(0.07, 0.04), Xy(-0.07, -0.04),
                                  Xy(-0.04, 0.07), Xy(0.04, -0.07)};
  for (const Xy shift : kShifts) {
    std::ranges::transform(logits, look(shift), logits.begin(), std::plus());
  }
  for (float& logit : logits) logit /= 1 + kShifts.size();
  return NumberOf(logits, player);
}

double StackHeight(const Pyramid& picture, const Networks& networks,
                   const Homography& frame, Player player) {
  const Image patch = kStackWindow.Cut(picture, frame * StackFrame(player));
  const Tensor pieces = networks.stack.Run(Standardised({&patch, 1}).front());
  return pieces.Means().values.front() * pieces.width * pieces.height;
}

}  // namespace

ReserveReading ReadReserves(const Pyramid& picture, const Networks& networks,
                            const Homography& frame) {
  constexpr double kPresent = 0.9;
  for (const bool is_gf1 : {true, false}) {
    std::array<int, 2> counts = {};
    double absence = 1;
    bool is_certain = true;
    for (const Player player : {gipf::kWhite, gipf::kBlack}) {
      const Number number =
          NumberAt(picture, networks, frame,
                   (is_gf1 ? kGf1Numbers : kOwnNumbers)[player], player);
      counts[player] = number.count;
      absence *= 1 - number.presence;
      // GF1 says it twice, so its number need not be as sure by itself.
      const auto stack_agrees = [&] {
        return std::abs(StackHeight(picture, networks, frame, player) -
                        number.count) < 0.4;
      };
      is_certain = is_certain && (is_gf1 ? number.chance > 0.8 && stack_agrees()
                                         : number.chance > 0.98);
    }
    if (is_certain) return {.has_numbers = true, .counts = counts};
    if (1 - absence > kPresent) return {.has_numbers = true};
  }
  return {};
}

}  // namespace vierer::picture
