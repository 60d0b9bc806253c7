// The door's implementation, written once over a binding.
//
// A binding names a game's `Prover` and its `Record` (title, goal, start and
// turns), and turns its values into text. api/gipf.cc is the example.

#ifndef VIERER_API_GAME_OF_H_
#define VIERER_API_GAME_OF_H_

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/tables.h"
#include "engine/game.h"
#include "search/perft.h"
#include "search/proof_table.h"
#include "search/solver.h"

namespace vierer::api {

template <typename Binding>
class GameOf final : public Game {
 public:
  explicit GameOf(Binding::Record record) : record_(std::move(record)) {}

  std::unique_ptr<Game> Clone() const override {
    return std::make_unique<GameOf>(record_);
  }

  std::string Title() const override { return record_.title; }
  void SetTitle(std::string title) override {
    record_.title = std::move(title);
  }
  std::optional<int> Goal() const override { return record_.goal; }

  std::string Position() const override { return Binding::String(Now()); }
  std::string CanonicalPosition() const override {
    return Binding::String(G::Canonical(Now()));
  }
  Seat Mover() const override { return Binding::SeatOf(G::Mover(Now())); }
  std::optional<Ending> End() const override {
    if (!G::OutcomeOf(Now()).IsOver()) return std::nullopt;
    return Binding::EndingOf(record_);
  }

  std::string Picture() const override { return Binding::Picture(Now()); }
  std::string File() const override { return Binding::File(record_); }

  std::vector<Move> Moves() const override { return Binding::Moves(Now()); }
  absl::Status Play(absl::string_view turns) override {
    typename Binding::Record played = record_;
    const absl::Status status = Binding::Play(turns, played);
    if (status.ok()) record_ = std::move(played);
    return status;
  }

  PerftCount Perft(int depth, const Limits& limits) const override {
    return search::Perft<G>(Now(), std::max(depth, 0), limits);
  }

  Solution Solve(const Task& task, const Limits& limits,
                 Tables& tables) const override {
    tables.Proofs().Clear();
    const auto found = Solver(tables.Proofs(), limits).Solve(Now(), task);
    Solution solution = {.result = found.result,
                         .moves = found.moves,
                         .lost = found.lost,
                         .complete = found.complete,
                         .nodes = found.nodes};
    solution.keys = Binding::Named(Now(), found.keys);
    typename G::Position position = Now();
    for (const typename G::Move& move : found.line) {
      solution.line.push_back(Binding::Named(position, {move}).front());
      G::Play(position, move);
    }
    std::ranges::sort(solution.keys, {}, &Move::name);
    return solution;
  }

  std::optional<std::vector<Answer>> AnswerDefences(
      const Seat& attacker, int moves, const Limits& limits,
      Tables& tables) const override {
    const auto found =
        Solver(tables.Proofs(), limits)
            .AnswerDefences(Now(), static_cast<Player>(attacker.index), moves);
    if (!found) return std::nullopt;
    std::vector<typename G::Move> defences;
    for (const auto& each : *found) defences.push_back(each.defence);

    std::vector<Answer> answers;
    for (Move& defence : Binding::Named(Now(), defences)) {
      const auto& each = (*found)[answers.size()];
      answers.push_back({.defence = std::move(defence), .moves = each.moves});
      if (!each.answer) continue;
      answers.back().answer =
          Binding::Named(After<G>(Now(), each.defence), {*each.answer}).front();
    }
    std::ranges::sort(answers, [](const Answer& a, const Answer& b) {
      return std::tie(b.moves, a.defence.name) <
             std::tie(a.moves, b.defence.name);
    });
    return answers;
  }

 private:
  using Solver = search::Solver<typename Binding::Prover>;
  using G = Solver::G;

  const G::Position& Now() const { return Binding::Now(record_); }

  Binding::Record record_;
};

}  // namespace vierer::api

#endif  // VIERER_API_GAME_OF_H_
