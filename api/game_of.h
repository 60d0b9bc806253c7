// The door's implementation, written once over a binding.
//
// A binding names a game's `Prover` and its `Record` (title, goal, notes, start
// and turns), and turns its values into text. api/gipf.cc is the example. The
// hooks that `requires` asks for below are optional.

#ifndef VIERER_API_GAME_OF_H_
#define VIERER_API_GAME_OF_H_

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/analysis.h"
#include "api/game.h"
#include "api/tables.h"
#include "api/turn.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/game.h"
#include "search/common/perft.h"
#include "search/solver/prover.h"
#include "search/solver/solver.h"
#include "search/table/proof_table.h"
#include "search/table/table_store.h"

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
    if constexpr (requires { Binding::CanonicalString(Now()); }) {
      return Binding::CanonicalString(Now());
    } else {
      return Binding::String(G::Canonical(Now()));
    }
  }
  Seat Mover() const override {
    return Binding::SeatOf(Now(), G::Mover(Now()));
  }
  int Players() const override { return G::Players(Now()); }
  absl::Status SetPlayers(int players) override {
    if constexpr (requires { Binding::SetPlayers(players, record_); }) {
      return Binding::SetPlayers(players, record_);
    } else {
      return Game::SetPlayers(players);
    }
  }
  bool IsFinite() const override { return search::FiniteProver<Prover>; }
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
    depth = std::max(depth, 0);
    if constexpr (requires { Binding::Perft(Now(), depth, limits); }) {
      return Binding::Perft(Now(), depth, limits);
    } else {
      return search::Perft<G>(Now(), depth, limits);
    }
  }

  Solution Solve(const Task& task, const Limits& limits,
                 Tables& tables) const override {
    tables.Store().Forget();
    typename Solver::Cutoffs cutoffs;
    if constexpr (requires { Binding::CutoffsFor(task); }) {
      cutoffs.prover = Binding::CutoffsFor(task);
    }
    const auto found =
        Solver(TableIn(tables), limits, cutoffs).Solve(Now(), task);
    Solution solution = {.result = found.result,
                         .moves = found.moves,
                         .lost = found.lost,
                         .complete = found.complete,
                         .keys = NamedList(found.keys, limits),
                         .line = NamedLine(found.line),
                         .nodes = found.nodes,
                         .never = found.never,
                         .shortest = found.shortest,
                         .proved = found.proved};
    solution.keys_omitted =
        found.keys_omitted + found.keys.size() - solution.keys.size();
    if (solution.keys.size() < found.keys.size() && limits.Reached()) {
      solution.complete = false;
    }
    std::ranges::sort(solution.keys, ByName);
    if constexpr (requires { Binding::Score(Now(), solution); }) {
      solution.score = Binding::Score(Now(), solution);
    }
    return solution;
  }

  std::optional<std::vector<Answer>> AnswerDefences(
      const Seat& attacker, int moves, const Limits& limits,
      Tables& tables) const override {
    const auto found =
        Solver(TableIn(tables), limits)
            .AnswerDefences(Now(), static_cast<Player>(attacker.index), moves);
    if (!found) return std::nullopt;
    std::vector<typename G::Move> defences;
    for (const auto& each : *found) defences.push_back(each.defence);

    std::vector<Answer> answers;
    for (Move& defence : NamedList(defences, limits)) {
      const auto& each = (*found)[answers.size()];
      answers.push_back({.defence = std::move(defence), .moves = each.moves});
      if (!each.answer) continue;
      if (limits.Reached()) return std::nullopt;
      answers.back().answer =
          Binding::Named(After<G>(Now(), each.defence), {*each.answer}).front();
    }
    std::ranges::sort(answers, [](const Answer& a, const Answer& b) {
      return a.moves != b.moves ? a.moves > b.moves
                                : ByName(a.defence, b.defence);
    });
    if (!answers.empty()) {
      answers.back().omitted =
          found->back().omitted + found->size() - answers.size();
    }
    return answers;
  }

  Seat SeatAt(int index) const override {
    return Binding::SeatOf(Now(), static_cast<Player>(index));
  }
  std::string Start() const override {
    return Binding::String(Binding::Start(record_));
  }
  int TurnsPlayed() const override { return Binding::TurnsPlayed(record_); }
  std::vector<std::string> TurnNames() const override {
    return Binding::TurnNames(record_);
  }
  std::optional<Turn> LastTurn() const override {
    if (TurnsPlayed() == 0) return std::nullopt;
    return Binding::LastTurn(record_);
  }
  void Undo() override {
    if (TurnsPlayed() > 0) Binding::Undo(record_);
  }
  std::optional<Ending> Verdict() const override {
    if constexpr (requires { Binding::ReasonDrawn(record_); }) {
      if (std::optional<base::Message> reason = Binding::ReasonDrawn(record_)) {
        return Ending{.winner = {}, .reason = *std::move(reason), .advice = {}};
      }
    }
    return End();
  }

  std::vector<Move> Inputs() const override { return Binding::Inputs(Now()); }
  absl::StatusOr<Turn> Describe(absl::string_view turn) const override {
    return Binding::Describe(Now(), turn);
  }
  absl::StatusOr<std::vector<Turn>> Choices(
      absl::string_view turn) const override {
    if constexpr (requires { Binding::Choices(Now(), turn); }) {
      return Binding::Choices(Now(), turn);
    } else {
      return Game::Choices(turn);
    }
  }
  std::vector<Stroke> Strokes() const override {
    return Binding::Strokes(Now());
  }

  Primer GetPrimer() const override { return Binding::PrimerFor(Now()); }

  Notes GetNotes() const override { return record_.notes; }
  void SetNotes(const Notes& notes) override { record_.notes = notes; }
  void SetFirstColumn(int first_column) override {
    if constexpr (requires {
                    Binding::SetFirstColumn(first_column, record_);
                  }) {
      Binding::SetFirstColumn(first_column, record_);
    }
  }
  std::vector<std::string> AnnotatedTurns() const override {
    return record_.tree.Tokens(TurnNames());
  }
  std::string Record() const override { return Binding::WriteRecord(record_); }

  Analysis Analyse(const Question& question, const Limits& limits,
                   Tables& tables) const override {
    return api::Analyse(record_, question, limits, tables);
  }
  Budget BudgetFor(const GameClock& clock) const override {
    return api::BudgetFor(record_, clock);
  }

  void SetGoal(std::optional<int> moves) override { record_.goal = moves; }
  std::vector<MoveInput> MoveInputs() const override {
    return Binding::MoveInputs(Now());
  }
  Diagram GetDiagram() const override { return Binding::GetDiagram(record_); }
  Refutation Refute(const Seat& attacker, int moves, const Limits& limits,
                    Tables& tables) const override {
    tables.Store().Forget();
    const auto found =
        Solver(TableIn(tables), limits)
            .Refute(Now(), static_cast<Player>(attacker.index), moves);
    if (!found.defence) return {.decided = found.decided};
    return {.decided = true,
            .defence = Binding::Named(Now(), {*found.defence}).front()};
  }

 private:
  using Prover = Binding::Prover;
  using Solver = search::Solver<Prover>;
  using G = Solver::G;

  const G::Position& Now() const { return Binding::Now(record_); }

  auto& TableIn(Tables& tables) const {
    if constexpr (requires { Prover::TableFor(Now(), tables.Store()); }) {
      return Prover::TableFor(Now(), tables.Store());
    } else {
      return tables.Proofs();
    }
  }

  static bool ByName(const Move& a, const Move& b) {
    return std::pair(base::ParseCount(a.name), absl::string_view(a.name)) <
           std::pair(base::ParseCount(b.name), absl::string_view(b.name));
  }

  // Names the first of `moves`. In a composed position one move can have
  // hundreds of names, so it leaves out the rest once there are thousands, or
  // after a limit once there are more than any ordinary position has.
  std::vector<Move> NamedList(const std::vector<typename G::Move>& moves,
                              const Limits& limits) const {
    constexpr size_t kMostNames = 4000;
    constexpr size_t kMostNamesAfterLimit = 300;
    constexpr size_t kAtOnce = 16;
    std::vector<Move> named;
    size_t names = 0;
    while (named.size() < moves.size() &&
           names < (limits.Reached() ? kMostNamesAfterLimit : kMostNames)) {
      const auto first = moves.begin() + named.size();
      const size_t count = std::min(kAtOnce, moves.size() - named.size());
      for (Move& move : Binding::Named(Now(), {first, first + count})) {
        names += 1 + move.other_names.size();
        named.push_back(std::move(move));
      }
    }
    return named;
  }

  std::vector<Move> NamedLine(const std::vector<typename G::Move>& line) const {
    constexpr size_t kMostPositionBytes = 8 << 20;
    size_t bytes = 0;
    std::vector<Move> named;
    typename G::Position position = Now();
    for (const typename G::Move& move : line) {
      if constexpr (requires { Binding::Name(position, move); }) {
        if (bytes > kMostPositionBytes) {
          Move& bare = named.emplace_back();
          bare.name = bare.compact = Binding::Name(position, move);
          G::Play(position, move);
          continue;
        }
      }
      named.push_back(Binding::Named(position, {move}).front());
      bytes += named.back().position.size();
      G::Play(position, move);
    }
    return named;
  }

  Binding::Record record_;
};

}  // namespace vierer::api

#endif  // VIERER_API_GAME_OF_H_
