// Proves claims on several threads. Each thread has its own prover, and all
// share one table and one work queue.

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/thread_pool.h"
#include "engine/game.h"
#include "search/common/busy_set.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/common/work_queue.h"
#include "search/limits.h"
#include "search/solver/prover.h"

namespace vierer::search {

template <Prover P>
class ParallelProver {
 public:
  using G = P::Game;

  // One for each of `moves`: does the claim hold after that move?
  struct Questions {
    const G::Position& position;
    std::span<const typename G::Move> moves;
    Claim claim;
  };

  // Called often during a proof, on the calling thread.
  using OnProgress = std::function<void(size_t decided)>;

  ParallelProver(TableOf<P>& table, Limits limits, P::Cutoffs cutoffs)
      : table_(table), limits_(std::move(limits)), cutoffs_(cutoffs) {
    workers_.emplace_back(*this);
  }

  // A status for each move. It is unknown if `until` or a limit came first.
  std::vector<ProofStatus> ProveEach(const Questions& questions, Until until,
                                     const OnProgress& on_progress = {}) {
    if (questions.moves.empty()) return {};
    WorkQueue queue(questions.moves.size(), until);
    Run({questions, queue, on_progress});
    return queue.Statuses();
  }

  // Whether the claim holds in the position itself. All threads work on that.
  // They give up after about `budget` nodes, but the table keeps their work.
  ProofStatus Prove(const G::Position& position, Claim claim,
                    const OnProgress& on_progress,
                    std::optional<uint64_t> budget) {
    WorkQueue queue(1, Until::kAllDecided);
    Run({{position, {}, claim},
         queue,
         on_progress,
         budget ? std::optional(Nodes() + *budget) : std::nullopt});
    return queue.Statuses().front();
  }

  void LimitNodes(uint64_t max_nodes) { max_nodes_ = max_nodes; }
  bool Interrupted() const { return limits_.Interrupted(); }
  uint64_t Nodes() const { return limits_.Nodes(); }

 private:
  // Starting a thread takes as long as some thousand nodes, and most questions
  // are answered sooner.
  static constexpr int kPollsBeforeHelpers = 8;

  struct Round {
    const Questions& questions;
    WorkQueue& queue;
    const OnProgress& on_progress;
    std::optional<uint64_t> last_node = std::nullopt;
    int polls = 0;
    std::optional<base::ThreadPool> helpers = std::nullopt;
  };

  // Aligned, so that no two threads write to one cache line.
  struct alignas(128) Worker {
    explicit Worker(ParallelProver& owner)
        : is_main(owner.workers_.empty()),
          counter(owner.limits_, [this, &owner] { return owner.Poll(*this); }),
          prover({.table = &owner.table_,
                  .counter = &counter,
                  .busy =
                      owner.limits_.Get().threads > 1 ? &owner.busy_ : nullptr},
                 owner.cutoffs_) {}

    bool is_main;
    NodeCounter counter;
    P prover;
    Round* round = nullptr;
    size_t question = 0;
  };

  void Run(Round round) {
    if (!limits_.Reached()) Work(workers_.front(), round);
    round.helpers.reset();  // Waits for them.
  }

  void Work(Worker& worker, Round& round) {
    const Questions& asked = round.questions;
    worker.round = &round;
    while (const std::optional<size_t> question = round.queue.Take()) {
      if (Interrupted()) break;
      worker.question = *question;
      worker.counter.Resume();
      const bool win = worker.prover.Wins(
          asked.moves.empty()
              ? asked.position
              : After<G>(asked.position, asked.moves[*question]),
          asked.claim.attacker, asked.claim.turns);
      if (!worker.counter.Stopped()) round.queue.Decide(*question, win);
    }
    worker.counter.Publish();
  }

  // True if the worker should give up its question.
  bool Poll(Worker& worker) {
    Round& round = *worker.round;
    if (worker.is_main) {
      // If an earlier question needed helpers, one about the position itself
      // will too.
      const bool hard = round.questions.moves.empty() && workers_.size() > 1;
      if (!round.helpers && (++round.polls == kPollsBeforeHelpers || hard)) {
        StartHelpers(round);
      }
      if (round.on_progress) round.on_progress(round.queue.Decided());
      table_.GrowIfCrowded(limits_.Get());
      if (max_nodes_ && Nodes() >= *max_nodes_) limits_.Interrupt();
      if (round.last_node && Nodes() >= *round.last_node) round.queue.Abandon();
    }
    return !round.queue.Matters(worker.question);
  }

  void StartHelpers(Round& round) {
    base::ThreadPool& pool = round.helpers.emplace();
    for (int i = 1; i < limits_.Get().threads; ++i) {
      if (std::cmp_equal(i, workers_.size())) workers_.emplace_back(*this);
      const auto work = [this, &round, worker = &workers_[i]] {
        Work(*worker, round);
      };
      // Fewer threads give the same answer.
      if (!pool.Start(work)) return;
    }
  }

  TableOf<P>& table_;
  SharedLimits limits_;
  std::optional<uint64_t> max_nodes_;
  P::Cutoffs cutoffs_;
  BusySet busy_;
  std::deque<Worker> workers_;
};

}  // namespace vierer::search
