// A node of the MCTS tree: a move, and its statistics.

#pragma once

#include <atomic>
#include <cstdint>

#include "engine/game.h"

namespace vierer::search::mcts {

// Atomic access to a node's fields. The fields are not std::atomic, so that a
// node can be copied while no thread writes to it.
template <typename T>
T Load(const T& field, std::memory_order order = std::memory_order_relaxed) {
  return std::atomic_ref(const_cast<T&>(field)).load(order);
}
template <typename T>
void Save(T& field, T value,
          std::memory_order order = std::memory_order_relaxed) {
  std::atomic_ref(field).store(value, order);
}

// How the game ends from a node, whatever the losers do.
struct alignas(4) Proof {
  static constexpr int16_t kOpen = -1;
  static constexpr int16_t kDraw = -2;

  int16_t winner = kOpen;
  uint16_t plies = 0;

  static Proof Of(Outcome outcome, uint16_t plies = 0) {
    return {.winner = outcome.HasWinner() ? int16_t{outcome.Winner()} : kDraw,
            .plies = plies};
  }
  bool IsOpen() const { return winner == kOpen; }
  bool IsWinFor(Player player) const { return winner == player; }
  bool IsLossFor(Player player) const {
    return winner >= 0 && winner != player;
  }
  // Requires !IsOpen().
  Outcome GetOutcome() const {
    return winner == kDraw ? Outcome::Draw()
                           : Outcome::WinFor(static_cast<Player>(winner));
  }
};

// The place of a node's children, which are contiguous; see Tree.
struct alignas(8) Link {
  uint32_t first = 0;
  uint16_t count = 0;
  uint8_t generation = 0;
  bool locked = false;  // A thread is making or moving them.
};

template <typename Move>
struct Node {
  static constexpr float kRewardScale = 1 << 16;

  Move move;
  float prior = 0;
  // Counted on the way down, as a virtual loss: until the reward is added, the
  // visit makes other threads prefer other moves.
  uint32_t visits = 0;
  Proof proof = {};
  uint64_t reward = 0;  // The sum for the move's player, in kRewardScale.
  Link children = {};

  float Rewards() const {
    return static_cast<float>(static_cast<int64_t>(Load(reward))) /
           kRewardScale;
  }
};

}  // namespace vierer::search::mcts
