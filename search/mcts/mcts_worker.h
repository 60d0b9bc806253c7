// One thread's MCTS simulations. Children are selected by PUCT (Rosin, 2011),
// and each player maximises his own reward (Sturtevant, 2008). Forced results
// are backed up as proofs, as in MCTS-Solver (Winands, Björnsson and Saito,
// 2008).

#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"
#include "search/common/node_counter.h"
#include "search/common/repetition_history.h"
#include "search/common/root.h"
#include "search/mcts/node.h"
#include "search/mcts/proofs.h"
#include "search/mcts/tree.h"

namespace vierer::search::mcts {

// Appends a node for each of `moves`, which must be in descending order.
template <typename Move>
void AddNodes(std::span<const Candidate<Move>> moves, Player next,
              const Tuning& tuning, std::vector<Node<Move>>& nodes) {
  // However bad a move looks, it is tried in the end.
  constexpr float kLowestLogit = -4;
  float sum = 0;
  for (const Candidate<Move>& each : moves) {
    const float logit = static_cast<float>(each.order - moves.front().order) /
                        tuning.prior_temperature;
    nodes.push_back({.move = each.move,
                     .prior = std::exp(std::max(logit, kLowestLogit)),
                     .proof = each.allows_win
                                  ? Proof::Of(Outcome::WinFor(next), 1)
                                  : Proof{}});
    sum += nodes.back().prior;
  }
  for (Node<Move>& node : nodes) node.prior /= sum;
}

// Counts the simulations that begin with one root move.
struct DrawCount {
  uint32_t simulations = 0;
  uint32_t draws = 0;
};

template <Guide K>
class MctsWorker {
 public:
  using G = K::Game;
  using Position = G::Position;
  using Move = G::Move;
  using Nodes = Tree<Move>::Nodes;

  // `draws` has an entry for each root move.
  MctsWorker(const K& guide, Position root, const Job<Move>& job,
             Tree<Move>& tree, std::span<DrawCount> draws, uint64_t seed)
      : guide_(guide),
        root_(std::move(root)),
        root_player_(G::Mover(root_)),
        tree_(tree),
        draws_(draws),
        single_thread_(job.limits.threads == 1),
        lines_(job.request.lines),
        cost_(K::Cost(root_)),
        random_(seed),
        repetitions_(job.past),
        chances_(G::Players(root_)) {
    repetitions_.Push(K::Key(root_));
  }

  // One simulation: from the root to a leaf, and back.
  void Simulate(NodeCounter& counter) {
    work_ = 0;
    const Nodes first_moves = tree_.FirstMoves();
    uint32_t visits = 0;
    for (const Node<Move>& node : first_moves) visits += Load(node.visits);
    // More lines are only rated well if the search spreads wider.
    const auto spread = static_cast<float>(std::min(lines_, 8));
    Node<Move>& first = Select(first_moves, visits, root_player_, spread, true);
    Step(first, root_, 0);
    DrawCount& count = draws_[&first - first_moves.data()];
    Add(count.simulations, uint32_t{1});
    if (drawn_) Add(count.draws, uint32_t{1});
    counter.CountNode(std::min(work_, 1 << 20));
  }

 private:
  static constexpr int kMaxPly = 500;
  // Of a leaf, in the unit of Guide::Cost.
  static constexpr int kEstimateCost = 8;

  // Makes the node's move. Leaves the simulation's result in `chances_` and
  // `drawn_`.
  void Step(Node<Move>& node, Position& position, int ply) {
    const Player mover = G::Mover(position);
    const uint32_t visits = Add(node.visits, uint32_t{1});
    work_ += cost_;
    Proof proof = Load(node.proof);
    if (proof.IsOpen()) {
      proof = WithMove<G>(position, node.move, [&](Position& next) {
        return Visit(node, visits, next, ply + 1);
      });
      if (!proof.IsOpen()) Save(node.proof, proof);
    }
    if (!proof.IsOpen()) {
      ChancesOf(proof.GetOutcome(), chances_);
      drawn_ = !proof.GetOutcome().HasWinner();
    }
    const float reward = drawn_ ? DrawFor(mover) : chances_[mover];
    Add(node.reward, static_cast<uint64_t>(
                         static_cast<int>(reward * Node<Move>::kRewardScale)));
  }

  float DrawFor(Player player) const {
    return DrawWorth(G::Players(root_), player == root_player_);
  }

  // `position` is the one after the node's move.
  Proof Visit(Node<Move>& node, uint32_t visits, Position& position, int ply) {
    const uint64_t key = K::kRepeats ? K::Key(position) : 0;
    const Player mover = G::Mover(position);
    if (const Outcome outcome = G::OutcomeOf(position); outcome.IsOver()) {
      return Proof::Of(outcome);
    }
    if (repetitions_.IsDraw(key)) return Proof::Of(Outcome::Draw());
    if (K::WinsAtOnce(position)) return Proof::Of(Outcome::WinFor(mover), 1);

    Nodes children;
    if (visits > 0 && ply < kMaxPly) {
      children = tree_.Open(node, [&] { return ChildrenOf(position); });
    }
    if (children.empty()) {
      work_ += kEstimateCost * cost_;
      guide_.Estimate(position, random_, chances_);
      drawn_ = IsDraw(chances_);
      return {};
    }
    Node<Move>& child = Select(children, visits, mover, 1, false);
    repetitions_.Push(key);
    Step(child, position, ply);
    repetitions_.Pop();
    if (chances_.size() > 2 && chances_[mover] == 0 &&
        IsHopeless(child, mover)) {
      AllowForResignation(children);
    }
    if (Load(child.proof).IsOpen()) return {};
    const Proof proof = ProofOf(children, mover);
    // With moves left out of the list, only the mover's win is proved.
    const bool is_whole = children.size() < kMaxCandidates;
    return is_whole || proof.IsWinFor(mover) ? proof : Proof{};
  }

  Nodes ChildrenOf(const Position& position) {
    moves_.clear();
    K::Candidates(position, moves_);
    RateAll(guide_, position, moves_);
    for (Candidate<Move>& each : moves_) {
      if (each.allows_win) each.order = -kMaxCp;
    }
    std::ranges::sort(moves_, std::greater(), &Candidate<Move>::order);
    work_ += static_cast<int>(moves_.size());
    new_nodes_.clear();
    AddNodes<Move>(moves_, NextPlayer<G>(position), TuningOf(guide_),
                   new_nodes_);
    return new_nodes_;
  }

  // PUCT selection. At the root, only unproved moves are selected. Below it, a
  // proved draw competes with them, and a proved loss comes last.
  Node<Move>& Select(Nodes nodes, uint32_t visits, Player mover, float spread,
                     bool at_root) {
    const float exploration = spread * (TuningOf(guide_).exploration / 100.0F) *
                              std::sqrt(static_cast<float>(visits) + 1);
    Node<Move>* best = nullptr;
    Node<Move>* untried = nullptr;  // The one with the highest prior.
    float best_puct = -1;
    float all_rewards = 0;
    float all_visits = 0;
    for (Node<Move>& node : nodes) {
      const Proof proof = Load(node.proof);
      if (!at_root && proof.IsWinFor(mover)) return node;
      if (at_root ? !proof.IsOpen() : proof.IsLossFor(mover)) continue;
      const auto tried = static_cast<float>(Load(node.visits));
      if (tried == 0) {
        if (untried == nullptr) untried = &node;
        continue;
      }
      const float rewards = node.Rewards();
      all_rewards += rewards;
      all_visits += tried;
      const float mean = proof.IsOpen() ? rewards / tried : DrawFor(mover);
      const float puct = mean + (exploration * node.prior / (tried + 1));
      if (puct > best_puct) best = &node;
      best_puct = std::max(best_puct, puct);
    }
    if (untried != nullptr &&
        (best == nullptr || (at_root && lines_ > 1) ||
         (all_rewards / all_visits) -
                 (TuningOf(guide_).fpu_reduction / 100.0F) +
                 (exploration * untried->prior) >
             best_puct)) {
      return *untried;
    }
    return best != nullptr ? *best : LatestLoss(nodes);
  }

  // A player who cannot win may decide who does. The search assumes that he
  // delays his loss as long as he can, and chooses at random between equal
  // moves.
  Node<Move>& LatestLoss(Nodes nodes) {
    const auto length = [this](const Node<Move>& node) {
      return (Load(node.proof).plies << 8) + random_.Below(256);
    };
    Node<Move>* latest = nullptr;
    int longest = -1;
    for (Node<Move>& node : nodes) {
      const int plies = length(node);
      if (plies > longest) latest = &node;
      longest = std::max(longest, plies);
    }
    return *latest;
  }

  // The other players cannot rely on that, and may hope for any move of his. So
  // their rewards are the mean over all his moves. Only the root player's
  // reward comes from the move that was played.
  void AllowForResignation(Nodes nodes) {
    const auto is_won = [](const Node<Move>& node) {
      return Load(node.proof).winner >= 0;
    };
    const float own = chances_[root_player_];
    const float share = 1 / static_cast<float>(nodes.size());
    const float open = 1 - (share * std::ranges::count_if(nodes, is_won));
    for (float& chance : chances_) chance *= open;
    for (const Node<Move>& node : nodes) {
      if (is_won(node)) chances_[Load(node.proof).winner] += share;
    }
    chances_[root_player_] = own;
  }

  // Returns the old value. An atomic addition is slow, and one thread needs
  // none.
  template <typename Count>
  Count Add(Count& count, Count more) const {
    if (single_thread_) return std::exchange(count, count + more);
    return std::atomic_ref(count).fetch_add(more, std::memory_order_relaxed);
  }

  K guide_;
  Position root_;
  Player root_player_;
  Tree<Move>& tree_;
  std::span<DrawCount> draws_;
  bool single_thread_;
  int lines_;
  int cost_;
  int work_ = 0;  // Of the current simulation.
  base::Random random_;
  RepetitionHistory<K::kRepeats> repetitions_;
  std::vector<float> chances_;  // By player.
  bool drawn_ = false;
  std::vector<Candidate<Move>> moves_;
  std::vector<Node<Move>> new_nodes_;
};

}  // namespace vierer::search::mcts
