// Lets the solver choose the move, where it is likely to finish in time.
//
// A short alpha-beta or MCTS search, the *presearch*, chooses the moves to
// prove first. If the solver does not finish, that search gets the rest of the
// time.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/limits.h"
#include "search/play/schedule.h"
#include "search/solution.h"
#include "search/solver/best_move_prover.h"
#include "search/solver/move_rater.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"
#include "search/table/table_store.h"

namespace vierer::search {

// `turns` are as BestMoveProver counts them, and an upper bound unless `exact`.
template <typename Move>
Line<Move> ProvedLine(std::vector<Move> moves, int turns, bool exact) {
  const int plies = static_cast<int>(moves.size());
  return {.score = turns == 0 ? Score() : MateIn(turns),
          .depth = std::min(plies, kMaxDepth),
          .moves = std::move(moves),
          .proved = true,
          // A draw has no length, and no win or loss takes less than a turn.
          .exact = exact || std::abs(turns) <= 1};
}

template <FiniteProver P>
class HandOver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;
  using Search = std::function<Analysis<Move>(const Job<Move>&)>;

  // Requires a game that is not over, and a job that names the method of
  // `search`. That search and the solver both use `store`.
  HandOver(const Position& position, Job<Move> job, Search search,
           TableStore& store)
      : position_(position),
        job_(std::move(job)),
        search_(std::move(search)),
        store_(store) {
    if (job_.search_moves.empty()) job_.search_moves = MovesOf<G>(position);
    lines_ =
        std::clamp<size_t>(job_.request.lines, 1, job_.search_moves.size());
    proved_.method = job_.request.method;
  }

  // Proves the value of every move, if that takes few nodes, as it does within
  // an opening book. They are not charged to the job's limit.
  void ProveFromBook(const P::Cutoffs& cutoffs) {
    constexpr uint64_t kFewNodes = 300'000;
    RootSolver<P> root_solver(P::TableFor(position_, store_), job_.limits,
                              cutoffs, /*symmetry=*/false);
    root_solver.LimitNodes(kFewNodes);
    OrderMoves();
    const std::vector<Move>& moves = job_.search_moves;
    const std::vector<Findings> values =
        MoveRater<P>(root_solver, position_, moves, {}).Rate();
    if (!std::ranges::all_of(values, &Findings::HasExactLength)) return;
    for (size_t i = 0; i < moves.size(); ++i) {
      const int sign = values[i].result == Result::kLoss ? -1 : 1;
      proved_.lines.push_back(
          ProvedLine<Move>({moves[i]}, sign * values[i].moves, true));
    }
    std::ranges::stable_sort(proved_.lines, IsBetter, &Line<Move>::score);
    proved_.lines.resize(lines_);
    constexpr int kQuick = 6;
    for (Line<Move>& line : proved_.lines) {
      if (std::abs(line.score.mate.value_or(0)) <= kQuick) {
        Complete(line, root_solver);
      }
    }
  }

  // `effort` is a guess at the nodes that the solver needs.
  Analysis<Move> Run(double effort, const P::Cutoffs& cutoffs) && {
    if (const std::optional<Schedule> schedule = ScheduleFor(
            job_.request, job_.limits, LinesLeft() > 0 ? effort : 0)) {
      if (LinesLeft() > 0) RunSearch(schedule->presearch);
      if (!job_.limits.Reached()) Prove(schedule->solver, cutoffs);
    }
    if (LinesLeft() > 0) RunSearch({});
    return Merged(searched_);
  }

 private:
  size_t LinesLeft() const { return lines_ - proved_.lines.size(); }

  // Runs the playing search for the lines that are not proved yet.
  void RunSearch(const PhaseLimits& phase) {
    Job<Move> job = job_;
    job.request.lines = static_cast<int>(LinesLeft());
    std::optional<uint64_t>& nodes = job.request.nodes;
    if (nodes) *nodes -= std::min(proved_.nodes, *nodes);
    phase.Tighten(job.limits, nodes);
    if (!searched_.lines.empty() && job.limits.Reached()) return;
    if (job_.on_progress) {
      job.on_progress = [this](const Analysis<Move>& now) {
        if (now.depth >= searched_.depth) job_.on_progress(Merged(now));
      };
    }
    Analysis<Move> found = search_(job);
    proved_.nodes += std::exchange(found.nodes, 0);
    if (found.depth >= searched_.depth) searched_ = std::move(found);
  }

  void Prove(const PhaseLimits& phase, const P::Cutoffs& cutoffs) {
    Limits limits = job_.limits;
    std::optional<uint64_t> nodes;
    phase.Tighten(limits, nodes);
    RootSolver<P> root_solver(P::TableFor(position_, store_), limits, cutoffs,
                              /*symmetry=*/false);
    if (nodes) root_solver.LimitNodes(*nodes);
    OrderMoves();
    const auto report = [&] {
      if (!job_.on_progress) return;
      Analysis<Move> now = Merged(searched_);
      now.nodes += root_solver.Nodes();
      job_.on_progress(now);
    };
    while (LinesLeft() > 0 && ProveLine(root_solver)) {
      if (LinesLeft() > 0) report();
    }
    // The values of all moves matter more than the rest of any line.
    if (LinesLeft() == 0 && lines_ > 1) report();
    for (Line<Move>& line : proved_.lines) Complete(line, root_solver);
    proved_.nodes += root_solver.Nodes();
  }

  // Continues an exact win or loss to the game's end, if there is time.
  void Complete(Line<Move>& line, RootSolver<P>& root_solver) {
    const int turns = line.score.mate.value_or(0);
    if (turns == 0 || !line.exact) return;
    const Player mover = G::Mover(position_);
    std::vector<Move> moves = root_solver.MainLine(
        position_, FirstMoveOf(line),
        turns > 0 ? Claim{mover, turns}
                  : Claim{NextPlayer<G>(position_), -turns});
    if (moves.size() < line.moves.size()) return;
    line.depth = std::clamp<int>(moves.size(), line.depth, kMaxDepth);
    line.moves = std::move(moves);
  }

  // The moves of the presearch come first, and the others as the prover rates
  // them.
  void OrderMoves() {
    std::ranges::stable_sort(
        job_.search_moves, std::greater(), [&](const Move& move) {
          const auto line =
              std::ranges::find(searched_.lines, move, FirstMoveOf);
          return std::pair(searched_.lines.end() - line,
                           P::RateMove(position_, move));
        });
  }

  bool ProveLine(RootSolver<P>& root_solver) {
    std::vector<Move>& moves = job_.search_moves;
    BestMoveProver<P> best_move_prover(root_solver, position_, moves);
    if (!best_move_prover.FindResult(WinSeen())) {
      if (lines_ == 1) RemoveMoves(0, best_move_prover.Losers());
      return false;
    }
    const bool exact = best_move_prover.FindLength();
    Line<Move> line = ProvedLine<Move>({moves[best_move_prover.Best()]},
                                       best_move_prover.Turns(), exact);
    longest_loss_ = std::min(best_move_prover.Turns(), 0);
    ImproveBySearch(line);
    line.depth = std::max(line.depth, searched_.depth);
    proved_.lines.push_back(std::move(line));
    RemoveMoves(best_move_prover.Best(), 1);
    return exact;
  }

  // The playing search may have found a quicker mate than the solver has
  // proved, or a longer part of its line.
  void ImproveBySearch(Line<Move>& line) const {
    const auto seen =
        std::ranges::find(searched_.lines, FirstMoveOf(line), FirstMoveOf);
    if (seen == searched_.lines.end() || !seen->score.mate ||
        !line.score.mate) {
      return;
    }
    const int saved = std::abs(line.score.mate.value_or(0)) -
                      std::abs(seen->score.mate.value_or(0));
    if (saved < 0 || (saved == 0 && seen->moves.size() <= line.moves.size())) {
      return;
    }
    line.score = seen->score;
    line.moves = seen->moves;
    line.exact |= seen->exact;
  }

  int WinSeen() const {
    if (searched_.lines.empty()) return 0;
    return searched_.lines.front().score.mate.value_or(0);
  }

  // Leaves these moves out from now on.
  void RemoveMoves(size_t first, size_t count) {
    const auto begin = job_.search_moves.begin() + first;
    const auto is_removed = [&](const Line<Move>& line) {
      return std::count(begin, begin + count, FirstMoveOf(line)) > 0;
    };
    if (std::erase_if(searched_.lines, is_removed) > 0) searched_.depth = 0;
    job_.search_moves.erase(begin, begin + count);
  }

  Analysis<Move> Merged(const Analysis<Move>& searched) const {
    Analysis<Move> merged = proved_;
    merged.nodes += searched.nodes;
    merged.depth = searched.depth;
    for (const Line<Move>& line : proved_.lines) {
      merged.depth = std::max(merged.depth, line.depth);
    }
    for (const Line<Move>& line : searched.lines) {
      if (merged.lines.size() < lines_) merged.lines.push_back(Bounded(line));
    }
    // Where a proved length is only a bound, another move's can be better.
    std::ranges::stable_sort(merged.lines, IsBetter, &Line<Move>::score);
    return merged;
  }

  // The moves that are left have no better result than the last that was
  // proved. If that is a loss, they lose no later than the solver has shown.
  Line<Move> Bounded(Line<Move> line) const {
    if (proved_.lines.empty()) return line;
    const Score& bound = proved_.lines.back().score;
    line.score.cp = std::min(line.score.cp, bound.cp);
    if (longest_loss_ == 0) return line;
    if (const std::optional<int> mate = line.score.mate;
        !mate || *mate < longest_loss_) {
      const int depth = line.depth;
      line = ProvedLine<Move>({FirstMoveOf(line)}, longest_loss_, false);
      line.depth = depth;
    }
    line.proved = true;
    return line;
  }

  static const Move& FirstMoveOf(const Line<Move>& line) {
    return line.moves.front();
  }

  const Position& position_;
  Job<Move> job_;  // Its `search_moves` are those that have no proved line yet.
  Search search_;
  TableStore& store_;
  size_t lines_ = 1;
  Analysis<Move> proved_;  // With the nodes of all searches that have ended.
  Analysis<Move> searched_;
  // -n if every remaining move loses within n turns, and else 0.
  int longest_loss_ = 0;
};

}  // namespace vierer::search
