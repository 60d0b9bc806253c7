// The solver at the root: finds key moves, best moves and main lines by asking
// the provers "is there a win within n turns?".
//
// The provers' answers are exact, and moves are tried in an order that the
// position alone decides, so what is found depends on neither threads nor
// table.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/limits.h"
#include "search/solution.h"
#include "search/solver/parallel_prover.h"
#include "search/solver/prover.h"

namespace vierer::search {

template <Prover P>
class RootSolver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  struct FoundMoves {
    std::vector<Move> moves;
    size_t omitted = 0;   // Those past the first kMaxListed.
    bool decided = true;  // False if a limit left a move undecided.
  };

  RootSolver(TableOf<P>& table, Limits limits, P::Cutoffs cutoffs,
             bool symmetry)
      : provers_(table, std::move(limits), cutoffs), symmetry_(symmetry) {}

  // Each thread may pass this limit by the nodes between two polls.
  void LimitNodes(uint64_t max_nodes) { provers_.LimitNodes(max_nodes); }
  bool Interrupted() const { return provers_.Interrupted(); }
  uint64_t Nodes() const { return provers_.Nodes(); }

  // The moves after which `claim` has the `wanted` status: all if the task asks
  // for all keys, and otherwise one. `progress` describes the question.
  FoundMoves FindMoves(const Position& position, Claim claim,
                       ProofStatus wanted, const Task& task,
                       Progress progress) {
    FoundMoves found;
    ForEachBatch(position, claim, [&](std::span<const Move> moves) {
      const std::vector<ProofStatus> statuses = ProveEach(
          position, moves, claim, UntilFor(task.keys, wanted), task, progress);
      found.decided = std::ranges::count(statuses, ProofStatus::kUnknown) == 0;
      for (size_t i = 0; i < moves.size(); ++i) {
        if (statuses[i] != wanted) continue;
        if (found.moves.size() < kMaxListed) {
          found.moves.push_back(moves[i]);
        } else {
          ++found.omitted;
        }
        if (task.keys != Keys::kAll) return kStop;
      }
      return kGoOn;
    });
    found.decided &= !provers_.Interrupted();
    return found;
  }

  // The status of the claim after each move. Those that lead to symmetric
  // positions share one search. It adds them to `progress`.
  std::vector<ProofStatus> ProveEach(const Position& position,
                                     std::span<const Move> moves, Claim claim,
                                     Until until, const Task& task,
                                     Progress& progress) {
    std::vector<Move> asked;
    const std::vector<size_t> groups = MergeSymmetric(position, moves, asked);
    progress.decided = progress.first_moves;
    progress.first_moves += asked.size();
    const std::vector<ProofStatus> of_group = provers_.ProveEach(
        {position, asked, claim}, until, Reporter(task, progress));
    std::vector<ProofStatus> statuses;
    statuses.reserve(groups.size());
    for (const size_t group : groups) statuses.push_back(of_group[group]);
    return statuses;
  }

  // Whether the claim holds in the position itself. It is also unknown if it
  // takes more than about `budget` nodes.
  ProofStatus Prove(const Position& position, Claim claim,
                    const Task& task = {}, const Progress& progress = {},
                    std::optional<uint64_t> budget = std::nullopt) {
    return provers_.Prove(position, claim, Reporter(task, progress), budget);
  }

  // Requires that `claim` names the shortest win, and that `key` is a best
  // move.
  std::vector<Move> MainLine(Position position, const Move& key, Claim claim) {
    std::vector<Move> line;
    for (std::optional<Move> move = key; move;) {
      if (G::Mover(position) == claim.attacker) --claim.turns;
      line.push_back(*move);
      G::Play(position, *move);
      move = BestMove(position, claim);
    }
    return line;
  }

  // Requires that the shortest win takes exactly the claim's turns. Gives a
  // move of the attacker that wins that soon, or a move of a defender that
  // allows no quicker win.
  std::optional<Move> BestMove(const Position& position, Claim claim) {
    const Claim quicker = {claim.attacker, claim.turns - 1};
    if (G::Mover(position) == claim.attacker) {
      return FirstMove(position, quicker, quicker, ProofStatus::kProven);
    }
    // With no turn left, the defenders are losing by their own moves.
    return claim.turns == 0
               ? FirstMove(position, claim, claim, ProofStatus::kProven)
               : FirstMove(position, claim, quicker, ProofStatus::kDisproven);
  }

  // The first move after which `claim` gets the `wanted` status, in the order
  // that ForEachBatch() gives for `order`.
  std::optional<Move> FirstMove(const Position& position, Claim order,
                                Claim claim, ProofStatus wanted) {
    std::optional<Move> first;
    ForEachBatch(position, order, [&](std::span<const Move> moves) {
      first = FirstAmong(position, moves, claim, wanted);
      return first.has_value();
    });
    return first;
  }

  std::optional<Move> FirstAmong(const Position& position,
                                 std::span<const Move> moves, Claim claim,
                                 ProofStatus wanted) {
    const std::vector<ProofStatus> statuses = provers_.ProveEach(
        {position, moves, claim}, UntilFor(Keys::kOne, wanted));
    const auto found = std::ranges::find(statuses, wanted);
    if (found == statuses.end()) return std::nullopt;
    return moves[found - statuses.begin()];
  }

  // Calls `use(moves)` with all moves, the most promising first. `claim` is the
  // one after the move. Those of a composed position come in several batches,
  // each ordered by itself, so that memory stays bounded. Returns kStop if
  // `use` does, or if a limit was reached.
  template <typename Use>
  bool ForEachBatch(const Position& position, Claim claim, const Use& use) {
    std::vector<Move> moves;
    const auto use_batch = [&] {
      const bool stop = use(Ordered(position, moves, claim));
      moves.clear();
      return stop || provers_.Interrupted();
    };
    const auto add = [&](const Move& move) {
      moves.push_back(move);
      return moves.size() == kBatchSize && use_batch();
    };
    return typename G::Generator().ForEachMove(position, add) || use_batch();
  }

  // All in one list.
  static std::vector<Move> OrderedMoves(const Position& position, Claim claim) {
    return Ordered(position, MovesOf<G>(position), claim);
  }

 private:
  static constexpr size_t kBatchSize = 8192;

  static std::vector<Move> Ordered(const Position& position,
                                   const std::vector<Move>& moves,
                                   Claim claim) {
    std::vector<std::pair<int, size_t>> order;
    order.reserve(moves.size());
    for (const Move& move : moves) {
      order.emplace_back(-Rate(position, move, claim), order.size());
    }
    std::ranges::sort(order);
    std::vector<Move> ordered;
    ordered.reserve(moves.size());
    for (const auto& [rank, index] : order) ordered.push_back(moves[index]);
    return ordered;
  }

  static int Rate(const Position& position, const Move& move, Claim claim) {
    if constexpr (RatesMoves<P>) {
      return P::RateMove(position, move);
    } else {
      return P::RatePosition(After<G>(position, move), claim.attacker,
                             claim.turns);
    }
  }

  static Until UntilFor(Keys keys, ProofStatus wanted) {
    if (keys == Keys::kAll) return Until::kAllDecided;
    if (wanted == ProofStatus::kDisproven) return Until::kFirstNoWin;
    return keys == Keys::kOne ? Until::kFirstWin : Until::kAnyWin;
  }

  ParallelProver<P>::OnProgress Reporter(const Task& task, Progress progress) {
    if (!task.on_progress) return nullptr;
    return [this, &task, progress,
            before = progress.decided](size_t decided) mutable {
      progress.decided = before + decided;
      progress.nodes = provers_.Nodes();
      task.on_progress(progress);
    };
  }

  // Groups the moves that lead to symmetric positions. Fills `asked` with one
  // move of each group, and returns the group of each of `moves`.
  std::vector<size_t> MergeSymmetric(const Position& position,
                                     std::span<const Move> moves,
                                     std::vector<Move>& asked) const {
    std::vector<size_t> group;
    [[maybe_unused]] std::map<Position, size_t> groups;
    for (const Move& move : moves) {
      size_t index = asked.size();
      if constexpr (HasSymmetries<G>) {
        // Symmetric moves in different batches would be missed, so it does not
        // pay.
        if (symmetry_ && moves.size() < kBatchSize) {
          index = groups.emplace(G::Canonical(After<G>(position, move)), index)
                      .first->second;
        }
      }
      if (index == asked.size()) asked.push_back(move);
      group.push_back(index);
    }
    return group;
  }

  ParallelProver<P> provers_;
  bool symmetry_;
};

}  // namespace vierer::search
