#include "formats/picture/reserve_reader.h"

#include <algorithm>
#include <cmath>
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

Number NumberAt(const Pyramid& picture, const Networks& networks,
                const Homography& frame, Xy centre, Player player) {
  const Image patch =
      kNumberWindow.Cut(picture, frame * Homography::Similarity(centre, 1));
  const Tensor features =
      networks.number_features.Run(Standardised({&patch, 1}).front());
  const std::vector<float> logits =
      networks.number_classes.Run(features.Maxima()).values;
  const auto counts = Softmax(std::span(logits).first(kNoNumber + 1));
  const auto owners = Softmax(std::span(logits).subspan(kNoNumber + 1, 2));
  const auto best = std::max_element(counts.begin(), counts.end() - 1);
  return {.presence = (1 - counts[kNoNumber]) * owners[player],
          .count = static_cast<int>(best - counts.begin()),
          .chance = *best * owners[player]};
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
                                         : number.chance > 0.995);
    }
    if (is_certain) return {.has_numbers = true, .counts = counts};
    if (1 - absence > kPresent) return {.has_numbers = true};
  }
  return {};
}

}  // namespace vierer::picture
