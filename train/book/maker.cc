#include "train/book/maker.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "api/tables.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/thread_pool.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/ng/solver/prover.h"
#include "search/solver/best_move_prover.h"
#include "search/solver/root_solver.h"

namespace vierer::train {
namespace {

using ng::Book;

// The solver is quick if it finds the result within this many nodes. A second
// is fifty times the largest limit. The margin is for the positions that
// follow, and for a search that tries other moves first, which costs most in
// the opening.
uint64_t QuickNodes(int stones) {
  constexpr int kStonesForMax = 13;
  return uint64_t{8} << std::min(stones, kStonesForMax);
}

// One thread's solver.
class BookSolver {
 public:
  BookSolver(api::Tables trial, api::Tables lasting)
      : trial_(std::move(trial)), lasting_(std::move(lasting)) {}

  // From an empty table, as in play.
  bool IsQuick(const ng::Position& position, const BookPlan& plan) {
    trial_.Clear();
    Attempt attempt(position, trial_);
    attempt.root_solver.LimitNodes(QuickNodes(position.Stones()));
    return attempt.best_move_prover.FindResult() &&
           (attempt.best_move_prover.Turns() > 0 ||
            position.Stones() >= plan.calm_stones);
  }

  Book::Fact Solve(const ng::Position& position) {
    Attempt attempt(position, lasting_);
    attempt.best_move_prover.FindResult();
    attempt.best_move_prover.FindLength();
    return {.column = position.ColumnFor(
                attempt.moves[attempt.best_move_prover.Best()]),
            .turns = attempt.best_move_prover.Turns()};
  }

 private:
  struct Attempt {
    Attempt(const ng::Position& position, api::Tables& tables)
        : root_solver(ng::Prover::TableFor(position, tables.Store()), {}, {},
                      /*symmetry=*/false),
          moves(root_solver.OrderedMoves(position, {})),
          best_move_prover(root_solver, position, moves) {}

    search::RootSolver<ng::Prover> root_solver;
    std::vector<ng::Cell> moves;
    search::BestMoveProver<ng::Prover> best_move_prover;
  };

  api::Tables trial_;
  api::Tables lasting_;
};

class BookMaker {
 public:
  BookMaker(const BookPlan& plan, const Progress& progress)
      : plan_(plan), progress_(progress) {}

  absl::StatusOr<Book> Make(const ng::Position& start) && {
    VIERER_TRY(SetUp());
    AwaitMove(start);
    AwaitReplies(start);
    while (!waiting_.empty()) VIERER_TRY(SolveBatch());
    return Book(std::move(entries_));
  }

 private:
  absl::Status SetUp() {
    constexpr size_t kTrialMegabytes = 16;
    constexpr size_t kLastingMegabytes = 256;
    for (int i = 0; i < plan_.threads; ++i) {
      VIERER_TRY_ASSIGN(auto trial, api::Tables::Create(kTrialMegabytes));
      VIERER_TRY_ASSIGN(auto lasting, api::Tables::Create(kLastingMegabytes));
      solvers_.emplace_back(std::move(trial), std::move(lasting));
    }
    if (!std::filesystem::exists(plan_.checkpoint)) return absl::OkStatus();
    auto known = ReadBook(plan_.checkpoint);
    if (!known.ok()) {
      return base::Error("checkpoint-damaged", plan_.checkpoint.string());
    }
    known_ = *std::move(known);
    return absl::OkStatus();
  }

  void AwaitMove(const ng::Position& position) {
    if (position.GetOutcome().IsOver()) return;
    waiting_.try_emplace({position.Stones(), Book::KeyOf(position)}, position);
  }
  void AwaitReplies(const ng::Position& position) {
    for (const ng::Cell reply : MovesOf<ng::Ng>(position)) {
      AwaitMove(After<ng::Ng>(position, reply));
    }
  }

  // All positions of a batch have the same number of stones, so none leads to
  // another.
  absl::Status SolveBatch() {
    constexpr size_t kBatch = 400;
    const int stones = waiting_.begin()->second.Stones();
    progress_(absl::StrFormat("%d stones: %d positions in the book, %d waiting",
                              stones, entries_.size(), waiting_.size()));
    std::vector<ng::Position> batch;
    while (batch.size() < kBatch && !waiting_.empty() &&
           waiting_.begin()->second.Stones() == stones) {
      batch.push_back(std::move(waiting_.extract(waiting_.begin()).mapped()));
    }
    const std::vector<std::optional<Book::Fact>> facts = FactsOf(batch);
    for (size_t i = 0; i < batch.size(); ++i) {
      const std::optional<Book::Fact> fact = facts[i];
      if (!fact) continue;
      entries_.push_back(Book::EntryOf(batch[i], *fact));
      AwaitReplies(After<ng::Ng>(batch[i], batch[i].Landing(fact->column)));
    }
    if (entries_.size() <= known_.Positions()) return absl::OkStatus();
    return base::SaveAtomically(plan_.checkpoint, Book(entries_).Bytes());
  }

  std::vector<std::optional<Book::Fact>> FactsOf(
      std::span<const ng::Position> batch) {
    std::vector<std::optional<Book::Fact>> facts(batch.size());
    std::atomic<size_t> next = 0;
    base::ParallelFor(plan_.threads, plan_.threads, [&](int thread) {
      BookSolver& solver = solvers_[thread];
      for (size_t i = next++; i < batch.size(); i = next++) {
        facts[i] = known_.Find(batch[i]);
        if (!facts[i] && !solver.IsQuick(batch[i], plan_)) {
          facts[i] = solver.Solve(batch[i]);
        }
      }
    });
    return facts;
  }

  const BookPlan& plan_;
  const Progress& progress_;
  std::vector<BookSolver> solvers_;
  Book known_;
  // The positions that the book is to move in, by stones and key.
  std::map<std::pair<int, uint64_t>, ng::Position> waiting_;
  std::vector<Book::Entry> entries_;
};

}  // namespace

absl::StatusOr<Book> ReadBook(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return Book::FromBytes(std::string(std::istreambuf_iterator(file), {}));
}

absl::StatusOr<Book> MakeBook(const ng::Position& start, const BookPlan& plan,
                              const Progress& progress) {
  return BookMaker(plan, progress).Make(start);
}

}  // namespace vierer::train
