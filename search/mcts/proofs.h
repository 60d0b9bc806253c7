// MCTS-Solver: what a node's children prove about it, and which child is best.

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>

#include "engine/game.h"
#include "search/common/estimates.h"
#include "search/mcts/node.h"

namespace vierer::search::mcts {

// The reward for a draw. With three or more players, the root player gets only
// a tenth of it, so that he plays to win and draws only to avoid a loss.
inline float DrawWorth(int players, bool is_root_player) {
  return DrawReward(players) / (players > 2 && is_root_player ? 10 : 1);
}

// The mover prefers a win, and then a draw. A loss is proved only if all his
// moves lead to the same winner.
template <typename Move>
Proof ProofOf(std::span<Node<Move>> children, Player mover) {
  Proof win;
  Proof loss;
  bool all_proven = true;
  bool can_draw = false;
  bool one_winner = true;
  for (const Node<Move>& child : children) {
    Proof proof = Load(child.proof);
    ++proof.plies;
    if (proof.IsOpen()) {
      all_proven = false;
    } else if (proof.IsWinFor(mover)) {
      if (win.IsOpen() || proof.plies < win.plies) win = proof;
    } else if (proof.IsLossFor(mover)) {
      one_winner = one_winner && (loss.IsOpen() || loss.winner == proof.winner);
      if (proof.plies > loss.plies) loss = proof;
    } else {
      can_draw = true;
    }
  }
  if (!win.IsOpen() || !all_proven) return win;
  if (can_draw) return Proof::Of(Outcome::Draw());
  return one_winner ? loss : Proof{};
}

// The mean reward of a node that is open.
template <typename Move>
double MeanOf(const Node<Move>& node, int players) {
  const uint32_t visits = Load(node.visits);
  return visits == 0 ? 1.0 / players : node.Rewards() / visits;
}

// True if the move is lost, or nearly so, for the player who makes it.
template <typename Move>
bool IsHopeless(const Node<Move>& node, Player mover) {
  constexpr uint32_t kMinVisits = 8;
  constexpr float kMinMeanReward = 0.04F;
  const uint32_t visits = Load(node.visits);
  return Load(node.proof).IsLossFor(mover) ||
         (visits >= kMinVisits && node.Rewards() < kMinMeanReward * visits);
}

// Greater for the better move: the soonest win, then the most visits, then the
// latest loss.
using SortKey = std::tuple<int, int64_t>;

// A proven draw gets no more visits at the root, so it is ranked by its worth:
// ahead of all open moves, unless the most visited of them promises more.
template <typename Move>
SortKey SortKeyOf(const Node<Move>& node, Player mover, bool prefers_draw) {
  const Proof proof = Load(node.proof);
  if (proof.IsWinFor(mover)) return {4, -proof.plies};
  if (proof.IsLossFor(mover)) return {0, proof.plies};
  if (proof.IsOpen()) return {2, Load(node.visits)};
  return {prefers_draw ? 3 : 1, Load(node.visits)};
}

template <typename Move>
bool PrefersDraw(std::span<Node<Move>> nodes, int players,
                 bool is_root_player) {
  const auto visits = [](const Node<Move>& node) {
    return Load(node.proof).IsOpen() ? Load(node.visits) : 0;
  };
  return !nodes.empty() && MeanOf(*std::ranges::max_element(nodes, {}, visits),
                                  players) < DrawWorth(players, is_root_player);
}

}  // namespace vierer::search::mcts
