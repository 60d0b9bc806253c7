#include "analysis/proof_tree.h"

#include <memory>
#include <optional>
#include <utility>

#include "analysis/judge.h"
#include "engine/goal.h"

namespace vierer::analysis {

ProofTree::ProofTree(const api::State& state, const api::Solution& solution,
                     int depth, bool book, const api::Limits& limits,
                     api::Searcher& searcher)
    : state_(state),
      solution_(solution),
      depth_(depth),
      book_(book),
      limits_(limits),
      searcher_(searcher) {}

std::span<const api::Move> ProofTree::Keys() const {
  if (!solution_.Succeeds()) return {};
  return solution_.keys;
}

std::vector<api::Answer> ProofTree::Answers(const api::State& state, int played,
                                            int moves) {
  if (played > depth_ || moves == 0 || state.Players() == 1) return {};
  std::optional<std::vector<api::Answer>> answers = searcher_.AnswerDefences(
      state, AttackWithin(moves), api::Keys::kAll, limits_);
  if (answers) return *std::move(answers);
  complete_ = false;
  return {};
}

Threat ProofTree::ThreatOf(const api::Move& key) {
  if (Length() == 1 || state_.Players() != 2) return {};
  api::Solution threat = searcher_.SolveAfterPass(
      *After(state_, key), TaskWithin(Length() - 1), limits_);
  complete_ &= threat.IsComplete();
  if (!threat.Succeeds()) return {};
  return {std::move(threat.keys), threat.Length()};
}

std::vector<Try> ProofTree::Tries() {
  if (Keys().empty() || Length() == 1 || state_.Players() == 1) return {};
  if (HasTooManyMoves(state_)) {
    complete_ = false;
    return {};
  }
  std::vector<Try> tries;
  for (const api::Move& move : state_.Moves()) {
    const std::unique_ptr<api::State> after = After(state_, move);
    if (after->End()) continue;
    const api::Refutation found =
        searcher_.Refute(*after, AttackWithin(Length() - 1), 2, limits_);
    if (!found.decided) {
      complete_ = false;
      break;
    }
    if (found.defences.size() == 1) tries.push_back({move, found.defences[0]});
  }
  return tries;
}

std::vector<std::vector<api::Move>> ProofTree::DualsOfLine() {
  if (Keys().empty()) return {};
  std::vector<std::vector<api::Move>> duals;
  const std::unique_ptr<api::State> now = state_.Clone();
  int left = Length();
  for (const api::Move& move : solution_.line) {
    duals.emplace_back();
    const bool attacks = now->Mover().index == state_.Mover().index;
    if (attacks && left < Length()) {
      api::Solution rest = searcher_.Solve(*now, TaskWithin(left), limits_);
      complete_ &= rest.IsComplete();
      std::erase_if(rest.keys, [&](const api::Move& key) {
        return key.name == move.name;
      });
      duals.back() = std::move(rest.keys);
    }
    left -= attacks ? 1 : 0;
    now->Play(move);
  }
  return duals;
}

bool ProofTree::IsCutAt(size_t index) {
  constexpr size_t kAlwaysListed = 64;
  if (index < kAlwaysListed || !limits_.Reached()) return false;
  complete_ = false;
  return true;
}

api::Task ProofTree::TaskWithin(int moves) const {
  return {.max_moves = moves,
          .book = book_,
          .aim = IsCapture() ? Aim::kCapture : Aim::kWin};
}

api::Attack ProofTree::AttackWithin(int moves) const {
  return {state_.Mover(), moves, TaskWithin(moves).aim, book_};
}

}  // namespace vierer::analysis
