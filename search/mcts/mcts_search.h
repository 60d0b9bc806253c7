// Monte Carlo tree search (MCTS) at the root: runs simulations on all threads
// until a limit is reached, and reads the best lines from the tree.

#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "search/analysis.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"
#include "search/common/node_counter.h"
#include "search/common/root.h"
#include "search/common/shared_limits.h"
#include "search/limits.h"
#include "search/mcts/mcts_worker.h"
#include "search/mcts/node.h"
#include "search/mcts/proofs.h"
#include "search/mcts/tree.h"
#include "search/table/table_store.h"

namespace vierer::search::mcts {

// MCTS has no real depth. It reports how often the simulations have doubled.
inline constexpr int kDoublingsAtDepthZero = 3;
// Up to this depth, a node's visits fit their counter.
inline constexpr int kMaxTreeDepth = 31 - kDoublingsAtDepthZero;

constexpr uint64_t SimulationsAt(int depth) {
  return uint64_t{1} << (std::clamp(depth, 1, kMaxTreeDepth) +
                         kDoublingsAtDepthZero);
}
constexpr int DepthAt(uint64_t simulations) {
  return std::max(
      static_cast<int>(std::bit_width(simulations >> kDoublingsAtDepthZero)) -
          1,
      1);
}

template <Guide K>
class MctsSearch {
 public:
  using G = K::Game;
  using Move = G::Move;

  MctsSearch(const K& guide, G::Position position, const Job<Move>& job,
             Tree<Move>& tree)
      : guide_(guide),
        root_(std::move(position)),
        mover_(G::Mover(root_)),
        players_(G::Players(root_)),
        job_(job),
        tree_(tree),
        limits_(job.limits, MaxSimulations(job.request)),
        seeds_(job.request.seed) {
    std::vector<Node<Move>> nodes;
    AddNodes<Move>(FirstMoves(guide, root_, job), mover_, TuningOf(guide),
                   nodes);
    for (Node<Move>& node : nodes) {
      const Outcome outcome = WithMove<G>(root_, node.move, G::OutcomeOf);
      if (outcome.IsOver()) node.proof = Proof::Of(outcome);
    }
    draws_.resize(nodes.size());
    tree_.SetRoot(K::Key(root_), job.past, std::move(nodes));
  }

  Analysis<Move> Run() {
    while (!done_ && !limits_.Reached()) {
      if (tree_.IsFull()) tree_.BeginGeneration();
      const uint64_t seed = seeds_.Next();
      limits_.RunThreads([&](int thread) { Work(thread, seed + thread); });
    }
    return Result();
  }

 private:
  static uint64_t MaxSimulations(const Request& request) {
    const uint64_t maximum =
        SimulationsAt(request.depth.value_or(kMaxTreeDepth));
    return std::min(maximum, request.nodes.value_or(maximum));
  }

  // Runs simulations until a limit is reached or the tree is full.
  void Work(int thread, uint64_t seed) {
    if (thread > 0 && limits_.Reached()) return;
    MctsWorker<K> worker(guide_, root_, job_, tree_, draws_, seed);
    NodeCounter counter(limits_, [this, thread] {
      if (thread == 0) CheckProgress();
      return false;
    });
    counter.Poll();
    while (!counter.Stopped() && !tree_.IsFull() && (thread > 0 || !done_)) {
      worker.Simulate(counter);
    }
  }

  // The main thread calls this at each poll, to end the search or to report.
  void CheckProgress() {
    const Clock::time_point now = Clock::now();
    done_ = IsSolved() || IsTimeToMove(now);
    const int depth = DepthAt(limits_.Nodes());
    const bool is_due = depth > reported_depth_ || now >= next_report_;
    if (done_ || !is_due || !job_.on_progress || limits_.Nodes() == 0 ||
        limits_.Reached()) {
      return;
    }
    reported_depth_ = depth;
    next_report_ = now + std::chrono::seconds(1);
    job_.on_progress(Result());
  }

  // True if all lines that were asked for are proved.
  bool IsSolved() const {
    int wins = 0;
    int open = 0;
    for (const Node<Move>& node : tree_.FirstMoves()) {
      wins += Load(node.proof).IsWinFor(mover_) ? 1 : 0;
      open += Load(node.proof).IsOpen() ? 1 : 0;
    }
    return open == 0 || wins >= job_.request.lines;
  }

  // Time management: stop early if one move has nearly all visits, and late if
  // two are close.
  bool IsTimeToMove(Clock::time_point now) const {
    if (!job_.request.optimum || limits_.Nodes() == 0) return false;
    const std::vector<const Node<Move>*> best = Best(tree_.FirstMoves(), 2);
    if (best.size() == 1 || Load(best[1]->proof).IsLossFor(mover_)) return true;
    const double closeness =
        (Load(best[1]->visits) + 1.0) / (Load(best[0]->visits) + 1.0);
    return now - start_ >=
           (*job_.request.optimum - start_) * (0.7 + std::min(closeness, 1.0));
  }

  // A copy of the keys is sorted, since other threads change them meanwhile.
  std::vector<const Node<Move>*> Best(Tree<Move>::Nodes nodes, size_t count,
                                      int ply = 0) const {
    const auto mover = static_cast<Player>((mover_ + ply) % players_);
    const bool prefers_draw = PrefersDraw(nodes, players_, mover == mover_);
    std::vector<std::pair<SortKey, const Node<Move>*>> ranked;
    for (const Node<Move>& node : nodes) {
      ranked.emplace_back(SortKeyOf(node, mover, prefers_draw), &node);
    }
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const auto& each) { return each.first; });
    std::vector<const Node<Move>*> best;
    for (size_t i = 0; i < std::min(count, ranked.size()); ++i) {
      best.push_back(ranked[i].second);
    }
    return best;
  }

  // The expected result of a root move, with draws at their full reward.
  double ChanceOf(const Node<Move>& node) const {
    const DrawCount& count = draws_[&node - tree_.FirstMoves().data()];
    const double drawn =
        Load(count.draws) / std::max<double>(Load(count.simulations), 1);
    return MeanOf(node, players_) +
           (drawn * (DrawReward(players_) - DrawWorth(players_, true)));
  }

  Score ScoreOf(const Node<Move>& node) const {
    const Proof proof = Load(node.proof);
    if (proof.IsOpen()) return {.cp = CpOf(ChanceOf(node), players_)};
    if (!proof.GetOutcome().HasWinner()) return {};
    return ScoreOfEnd(proof.IsWinFor(mover_), proof.plies + 1, players_);
  }

  bool IsExact(const Node<Move>& node) const {
    const Proof proof = Load(node.proof);
    return proof.winner >= 0 &&
           IsShortestEnd(proof.IsWinFor(mover_), proof.plies + 1, players_);
  }

  // The tree has no node for a move that wins at once.
  static void AddWinningMove(G::Position& position, size_t ply,
                             std::vector<Move>& line) {
    if (ply < line.size()) {
      WithMove<G>(position, Move(line[ply]), [&](G::Position& next) {
        AddWinningMove(next, ply + 1, line);
        return kGoOn;
      });
      return;
    }
    if (G::OutcomeOf(position).IsOver()) return;
    if (const auto move = WinningMove<K>(position)) line.push_back(*move);
  }

  std::vector<Move> LineFrom(const Node<Move>* node) const {
    const bool is_won = Load(node->proof).winner >= 0;
    std::vector<Move> line = {node->move};
    while (line.size() < kMaxDepth) {
      const auto next =
          Best(tree_.Peek(*node), 1, static_cast<int>(line.size()));
      if (next.empty()) break;
      node = next.front();
      if (Load(node->visits) == 0 && Load(node->proof).IsOpen()) break;
      line.push_back(node->move);
    }
    if (is_won) {
      typename G::Position position = root_;
      AddWinningMove(position, 0, line);
    }
    return line;
  }

  // The move to play is the most visited. Another can have a higher mean, but
  // from too few visits to be trusted, so it is shown as equal.
  static void Rank(std::vector<Line<Move>>& lines) {
    std::ranges::stable_sort(lines.begin() + 1, lines.end(), IsBetter,
                             &Line<Move>::score);
    const Score& best = lines.front().score;
    for (Line<Move>& line : lines) {
      if (best.mate || line.score.mate) continue;
      line.score.cp = std::min(line.score.cp, best.cp);
    }
  }

  Analysis<Move> Result() const {
    Analysis<Move> analysis = {.lines = {},
                               .depth = DepthAt(limits_.Nodes()),
                               .nodes = limits_.Nodes(),
                               .method = Method::kMcts};
    for (const Node<Move>* node :
         Best(tree_.FirstMoves(), std::max(job_.request.lines, 1))) {
      // Read before the score: another thread may prove the node meanwhile.
      const bool exact = IsExact(*node);
      analysis.lines.push_back({.score = ScoreOf(*node),
                                .depth = analysis.depth,
                                .moves = LineFrom(node),
                                .exact = exact});
    }
    Rank(analysis.lines);
    return analysis;
  }

  Clock::time_point start_ = Clock::now();
  const K& guide_;
  G::Position root_;
  Player mover_;
  int players_;
  const Job<Move>& job_;
  Tree<Move>& tree_;
  std::vector<DrawCount> draws_;
  SharedLimits limits_;
  base::Random seeds_;
  bool done_ = false;  // Only the main thread uses these three.
  int reported_depth_ = 0;
  Clock::time_point next_report_;
};

// Requires a game that is not over, and players who move in turn.
template <Guide K, typename G = K::Game>
Analysis<typename G::Move> Analyse(const K& guide,
                                   const typename G::Position& position,
                                   const Job<typename G::Move>& job,
                                   TableStore& store) {
  return MctsSearch<K>(guide, position, job,
                       store.Get<Tree<typename G::Move>>())
      .Run();
}

}  // namespace vierer::search::mcts
