// The solver's driver: the shortest forced win, its keys and its main line.
//
// All it does is put questions of the form "a win within n?" to a team of
// provers. Their answers are facts, and moves are tried in an order that the
// position alone decides, so a complete solution depends on neither threads nor
// table.

#ifndef VIERER_SEARCH_SOLVER_H_
#define VIERER_SEARCH_SOLVER_H_

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/agenda.h"
#include "search/limits.h"
#include "search/proof_table.h"
#include "search/prover.h"
#include "search/solution.h"
#include "search/team.h"

namespace vierer::search {

template <Prover P>
class Solver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  struct Cutoffs {
    // First moves that lead to mirror images share one search.
    bool symmetry = true;
    P::Cutoffs prover = {};
  };

  // Whatever `table` holds must have been stored by a prover of this type.
  Solver(ProofTable& table, Limits limits, Cutoffs cutoffs = {})
      : team_(table, std::move(limits), cutoffs.prover),
        symmetry_(cutoffs.symmetry) {}

  Solution<Move> Solve(const Position& position, const Task& task) {
    if (G::OutcomeOf(position).IsOver()) return {.result = Result::kOver};
    attacker_ = G::Mover(position);
    const int most = std::min(task.max_moves.value_or(P::kMaxTurns),
                              static_cast<int>(P::kMaxTurns));
    Solution<Move> solution = {.result = Result::kNone};
    while (solution.result == Result::kNone && solution.moves < most) {
      TryLength(position, solution.moves + 1, task, solution);
    }
    if (solution.result == Result::kNone && task.max_moves != most) {
      // The prover goes no deeper.
      solution.lost = AnotherPlayerWins(position);
      if (solution.lost) {
        solution.moves = task.max_moves.value_or(most);
      } else {
        solution.result = Result::kUnknown;
      }
    }
    if (task.keys == Keys::kNone) solution.keys.clear();
    if (!solution.keys.empty()) {
      solution.line = MainLine(position, solution.keys.front(), solution.moves);
    }
    solution.complete =
        solution.result != Result::kUnknown && !team_.Interrupted();
    solution.nodes = team_.Nodes();
    return solution;
  }

  // The answer to each defence, in a position where another player is to move
  // and `attacker` wins within `turns`. Nothing if a limit comes first.
  std::optional<std::vector<Answer<Move>>> AnswerDefences(
      const Position& position, Player attacker, int turns) {
    attacker_ = attacker;
    std::vector<Answer<Move>> answers;
    for (const Move& defence : OrderedMoves(position, turns)) {
      Answer<Move>& answer = answers.emplace_back(defence);
      while (answer.moves < turns &&
             !FirstMove(position, {&defence, 1}, answer.moves, Verdict::kWin)) {
        ++answer.moves;
      }
      const Position next = After<G>(position, defence);
      if (answer.moves > 0 && G::Mover(next) == attacker) {
        answer.answer = BestMove(next, answer.moves);
      }
      if (team_.Interrupted()) return std::nullopt;
    }
    return answers;
  }

 private:
  // Requires that no shorter win exists.
  void TryLength(const Position& position, int moves, const Task& task,
                 Solution<Move>& solution) {
    const std::vector<Move> first_moves = OrderedMoves(position, moves - 1);
    std::vector<Move> asked;
    const std::vector<size_t> twin = PickTwins(position, first_moves, asked);
    const auto report = [&](size_t decided) {
      if (!task.on_progress) return;
      task.on_progress({.moves = moves,
                        .first_moves = asked.size(),
                        .decided = decided,
                        .nodes = team_.Nodes()});
    };
    const std::vector<Verdict> verdicts = team_.Ask(
        {position, asked, attacker_, moves - 1}, Enough(task.keys), report);

    for (size_t i = 0; i < first_moves.size(); ++i) {
      if (verdicts[twin[i]] != Verdict::kWin) continue;
      solution.keys.push_back(first_moves[i]);
      if (task.keys != Keys::kAll) break;
    }
    if (!solution.keys.empty()) {
      solution.result = Result::kWin;
    } else if (std::ranges::count(verdicts, Verdict::kOpen) > 0) {
      solution.result = Result::kUnknown;
      return;
    }
    solution.moves = moves;
  }

  bool AnotherPlayerWins(const Position& position) {
    const std::vector<Move> moves = OrderedMoves(position, 0);
    for (int turns = 0; turns <= P::kMaxTurns; ++turns) {
      for (int other = 0; other < G::Players(position); ++other) {
        if (other == attacker_) continue;
        const std::vector<Verdict> verdicts =
            team_.Ask({position, moves, static_cast<Player>(other), turns},
                      Until::kFirstNoWin);
        if (std::ranges::count(verdicts, Verdict::kWin) == std::ssize(moves)) {
          return true;
        }
      }
    }
    return false;
  }

  static Until Enough(Keys keys) {
    if (keys == Keys::kAll) return Until::kAllDecided;
    return keys == Keys::kOne ? Until::kFirstWin : Until::kAnyWin;
  }

  // Fills `asked` with one move of each symmetric kind, and returns for each of
  // `moves` the index of its kind.
  std::vector<size_t> PickTwins(const Position& position,
                                const std::vector<Move>& moves,
                                std::vector<Move>& asked) const {
    // Past this, the comparison would outgrow the memory and time allowed.
    constexpr size_t kMostCompared = 10'000;
    std::vector<size_t> twin;
    [[maybe_unused]] std::map<Position, size_t> kinds;
    for (const Move& move : moves) {
      size_t kind = asked.size();
      if constexpr (requires { G::Canonical(position); }) {
        if (symmetry_ && moves.size() <= kMostCompared) {
          kind = kinds.emplace(G::Canonical(After<G>(position, move)), kind)
                     .first->second;
        }
      }
      if (kind == asked.size()) asked.push_back(move);
      twin.push_back(kind);
    }
    return twin;
  }

  std::vector<Move> MainLine(Position position, const Move& key, int turns) {
    std::vector<Move> line;
    for (std::optional<Move> move = key; move;) {
      if (G::Mover(position) == attacker_) --turns;
      line.push_back(*move);
      G::Play(position, *move);
      move = BestMove(position, turns);
    }
    return line;
  }

  // Where the shortest win takes exactly `turns`: a move of the attacker that
  // keeps to that, or one of a defender that allows nothing quicker.
  std::optional<Move> BestMove(const Position& position, int turns) {
    if (G::Mover(position) == attacker_) {
      return FirstMove(position, OrderedMoves(position, turns - 1), turns - 1,
                       Verdict::kWin);
    }
    const std::vector<Move> defences = OrderedMoves(position, turns);
    // With no turn left, the defenders are losing by their own moves.
    return turns == 0
               ? FirstMove(position, defences, 0, Verdict::kWin)
               : FirstMove(position, defences, turns - 1, Verdict::kNoWin);
  }

  std::optional<Move> FirstMove(const Position& position,
                                std::span<const Move> moves, int turns,
                                Verdict wanted) {
    const std::vector<Verdict> verdicts = team_.Ask(
        {position, moves, attacker_, turns},
        wanted == Verdict::kWin ? Until::kFirstWin : Until::kFirstNoWin);
    const auto found = std::ranges::find(verdicts, wanted);
    if (found == verdicts.end()) return std::nullopt;
    return moves[found - verdicts.begin()];
  }

  // The most promising first. `turns` are the attacker's after the move.
  std::vector<Move> OrderedMoves(const Position& position, int turns) {
    std::vector<Move> moves;
    std::vector<std::pair<int, size_t>> order;
    generator_.ForEachMove(position, [&](const Move& move) {
      order.emplace_back(
          -P::Promise(After<G>(position, move), attacker_, turns),
          moves.size());
      moves.push_back(move);
      return kGoOn;
    });
    std::ranges::sort(order);
    std::vector<Move> ordered;
    ordered.reserve(moves.size());
    for (const auto& [rank, index] : order) ordered.push_back(moves[index]);
    return ordered;
  }

  Team<P> team_;
  bool symmetry_;
  G::Generator generator_;
  Player attacker_ = 0;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_H_
