// From "a win within n?" to moves: keys, best moves and main lines.
//
// The provers' answers are facts, and moves are tried in an order that the
// position alone decides, so what is found depends on neither threads nor
// table.

#ifndef VIERER_SEARCH_SOLVER_ROOT_SOLVER_H_
#define VIERER_SEARCH_SOLVER_ROOT_SOLVER_H_

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/limits.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/team.h"

namespace vierer::search {

template <Prover P>
class RootSolver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  struct Sifted {
    std::vector<Move> moves;
    size_t omitted = 0;   // Those past the first kMostListed.
    bool decided = true;  // False if a limit left a move in doubt.
  };

  RootSolver(TableOf<P>& table, Limits limits, P::Cutoffs cutoffs,
             bool symmetry)
      : team_(table, std::move(limits), cutoffs), symmetry_(symmetry) {}

  Team<P>& GetTeam() { return team_; }

  // The moves after which `claim` gets the `wanted` verdict: as many as the
  // task wants keys, and one if it wants none. `progress` describes the
  // question.
  Sifted Sift(const Position& position, Claim claim, Verdict wanted,
              const Task& task, Progress progress) {
    Sifted sifted;
    ForEachBatch(position, claim, [&](std::span<const Move> moves) {
      std::vector<Move> asked;
      const std::vector<size_t> twin = PickTwins(position, moves, asked);
      progress.decided = progress.first_moves;
      progress.first_moves += asked.size();
      const std::vector<Verdict> verdicts =
          team_.Ask({position, asked, claim}, Enough(task.keys, wanted),
                    Reporter(task, progress));
      sifted.decided = std::ranges::count(verdicts, Verdict::kOpen) == 0;
      for (size_t i = 0; i < moves.size(); ++i) {
        if (verdicts[twin[i]] != wanted) continue;
        if (sifted.moves.size() < kMostListed) {
          sifted.moves.push_back(moves[i]);
        } else {
          ++sifted.omitted;
        }
        if (task.keys != Keys::kAll) return kStop;
      }
      return kGoOn;
    });
    sifted.decided &= !team_.Interrupted();
    return sifted;
  }

  // The claim, put of the position itself.
  Verdict Judge(const Position& position, Claim claim, const Task& task,
                const Progress& progress) {
    return team_.AskOf(position, claim, Reporter(task, progress));
  }

  // Requires that `claim` names the shortest win, and that `key` keeps to it.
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

  // Where the shortest win takes exactly the claim's turns: a move of the
  // attacker that keeps to that, or one of a defender that allows nothing
  // quicker.
  std::optional<Move> BestMove(const Position& position, Claim claim) {
    const Claim quicker = {claim.attacker, claim.turns - 1};
    if (G::Mover(position) == claim.attacker) {
      return FirstMove(position, quicker, quicker, Verdict::kWin);
    }
    // With no turn left, the defenders are losing by their own moves.
    return claim.turns == 0
               ? FirstMove(position, claim, claim, Verdict::kWin)
               : FirstMove(position, claim, quicker, Verdict::kNoWin);
  }

  // The first move after which `claim` gets the `wanted` verdict, in the order
  // that ForEachBatch() gives for `order`.
  std::optional<Move> FirstMove(const Position& position, Claim order,
                                Claim claim, Verdict wanted) {
    std::optional<Move> first;
    ForEachBatch(position, order, [&](std::span<const Move> moves) {
      first = FirstAmong(position, moves, claim, wanted);
      return first.has_value();
    });
    return first;
  }

  std::optional<Move> FirstAmong(const Position& position,
                                 std::span<const Move> moves, Claim claim,
                                 Verdict wanted) {
    const std::vector<Verdict> verdicts =
        team_.Ask({position, moves, claim}, Enough(Keys::kOne, wanted));
    const auto found = std::ranges::find(verdicts, wanted);
    if (found == verdicts.end()) return std::nullopt;
    return moves[found - verdicts.begin()];
  }

  // Calls `use(moves)` with all moves, the most promising first. `claim` is the
  // one after the move. Those of a composed position come in several batches,
  // each ordered by itself, so that memory stays bounded. Returns kStop if
  // `use` does, or if the team has been interrupted.
  template <typename Use>
  bool ForEachBatch(const Position& position, Claim claim, const Use& use) {
    std::vector<Move> moves;
    const auto use_batch = [&] {
      const bool stop = use(Ordered(position, moves, claim));
      moves.clear();
      return stop || team_.Interrupted();
    };
    const auto add = [&](const Move& move) {
      moves.push_back(move);
      return moves.size() == kBatchSize && use_batch();
    };
    return typename G::Generator().ForEachMove(position, add) || use_batch();
  }

  // All in one list, for a game whose positions have few moves.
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
      return P::Promise(After<G>(position, move), claim.attacker, claim.turns);
    }
  }

  static Until Enough(Keys keys, Verdict wanted) {
    if (keys == Keys::kAll) return Until::kAllDecided;
    if (wanted == Verdict::kNoWin) return Until::kFirstNoWin;
    return keys == Keys::kOne ? Until::kFirstWin : Until::kAnyWin;
  }

  Team<P>::Heartbeat Reporter(const Task& task, Progress progress) {
    if (!task.on_progress) return nullptr;
    return [this, &task, progress,
            before = progress.decided](size_t decided) mutable {
      progress.decided = before + decided;
      progress.nodes = team_.Nodes();
      task.on_progress(progress);
    };
  }

  // Fills `asked` with one move of each symmetric kind, and returns for each of
  // `moves` the index of its kind.
  std::vector<size_t> PickTwins(const Position& position,
                                std::span<const Move> moves,
                                std::vector<Move>& asked) const {
    std::vector<size_t> twin;
    [[maybe_unused]] std::map<Position, size_t> kinds;
    for (const Move& move : moves) {
      size_t kind = asked.size();
      if constexpr (requires { G::Canonical(position); }) {
        // Twins in different batches would be missed, so it does not pay.
        if (symmetry_ && moves.size() < kBatchSize) {
          kind = kinds.emplace(G::Canonical(After<G>(position, move)), kind)
                     .first->second;
        }
      }
      if (kind == asked.size()) asked.push_back(move);
      twin.push_back(kind);
    }
    return twin;
  }

  Team<P> team_;
  bool symmetry_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_ROOT_SOLVER_H_
