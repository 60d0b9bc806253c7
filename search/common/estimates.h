// Converts between outcomes, evaluations and each player's chance to win.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

#include "engine/game.h"
#include "search/common/guide.h"

namespace vierer::search {

// The players share a draw equally. In a game for one, it is worth nothing.
inline float DrawReward(int players) {
  return players > 1 ? 1 / static_cast<float>(players) : 0;
}

inline void ChancesOf(Outcome outcome, std::span<float> chances) {
  std::ranges::fill(
      chances,
      outcome.HasWinner() ? 0 : DrawReward(static_cast<int>(chances.size())));
  if (outcome.HasWinner()) chances[outcome.Winner()] = 1;
}

inline bool IsDraw(std::span<const float> chances) {
  const float draw = DrawReward(static_cast<int>(chances.size()));
  return std::ranges::all_of(chances,
                             [draw](float each) { return each == draw; });
}

// A logistic curve. An evaluation of zero gives all players the same chance.
inline float ChanceOfCp(int cp, int players) {
  const auto rivals = static_cast<float>(std::max(players - 1, 1));
  return 1 / (1 + (rivals * std::exp(-cp / kCpPerLogit)));
}

template <typename K>
void ChancesByEvaluation(K& guide, const typename K::Game::Position& position,
                         std::span<float> chances) {
  const auto chance = [&](size_t player) {
    return ChanceOfCp(guide.Evaluate(position, static_cast<Player>(player)),
                      static_cast<int>(chances.size()));
  };
  for (size_t player = 0; player < chances.size(); ++player) {
    const bool rest = player == 1 && chances.size() == 2;
    chances[player] = rest ? 1 - chances[0] : chance(player);
  }
}

// The inverse of ChanceOfCp().
inline int CpOf(double chance, int players) {
  constexpr double kSure = 0.9995;
  chance = std::clamp(chance, (1 - kSure) / players, kSure);
  const double odds = std::max(players - 1, 1) * chance / (1 - chance);
  return static_cast<int>(std::lround(kCpPerLogit * std::log(odds)));
}

}  // namespace vierer::search
