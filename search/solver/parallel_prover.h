// The solver's threads: one prover each, over one table and one agenda.

#ifndef VIERER_SEARCH_SOLVER_PARALLEL_PROVER_H_
#define VIERER_SEARCH_SOLVER_PARALLEL_PROVER_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <thread>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/common/busy_set.h"
#include "search/common/node_counter.h"
#include "search/common/thread_pool.h"
#include "search/common/work_queue.h"
#include "search/limits.h"
#include "search/solver/prover.h"

namespace vierer::search {

template <Prover P>
class ParallelProver {
 public:
  using G = P::Game;

  // Does the claim hold, once one of `moves` is played?
  struct Questions {
    const G::Position& position;
    std::span<const typename G::Move> moves;
    Claim claim;
  };

  // Called often during ProveEach(), on the thread that asked.
  using OnProgress = std::function<void(size_t decided)>;

  ParallelProver(TableOf<P>& table, Limits limits, P::Cutoffs cutoffs)
      : table_(table), limits_(std::move(limits)), cutoffs_(cutoffs) {
    workers_.emplace_back(*this);
  }

  // A verdict for each move. One stays open if `until` or a limit came first.
  std::vector<ProofStatus> ProveEach(const Questions& questions, Until until,
                                     const OnProgress& on_progress = {}) {
    if (questions.moves.empty()) return {};
    WorkQueue queue(questions.moves.size(), until);
    Run({questions, queue, on_progress});
    return queue.Statuses();
  }

  // One question, of the position as it stands, for all threads to share.
  ProofStatus Prove(const G::Position& position, Claim claim,
                    const OnProgress& on_progress = {}) {
    WorkQueue queue(1, Until::kAllDecided);
    Run({{position, {}, claim}, queue, on_progress});
    return queue.Statuses().front();
  }

  // A further limit, which may be passed by a poll's nodes on each thread.
  void LimitNodes(uint64_t most) { max_nodes_ = most; }
  bool Interrupted() const { return interrupted_; }

  uint64_t Nodes() const {
    uint64_t nodes = 0;
    for (const Worker& worker : workers_) nodes += worker.nodes;
    return nodes;
  }

 private:
  // Starting a thread takes as long as some thousand nodes, and most questions
  // are answered sooner.
  static constexpr int kPollsAlone = 8;

  struct Round {
    const Questions& questions;
    WorkQueue& queue;
    const OnProgress& on_progress;
    int polls = 0;
    bool helped = false;
    std::vector<std::jthread> helpers = {};
  };

  // Aligned, so that no two threads write to one cache line.
  struct alignas(128) Worker {
    explicit Worker(ParallelProver& owner)
        : is_main(owner.workers_.empty()),
          counter([this, &owner] { return owner.Poll(*this); }),
          prover({.table = &owner.table_,
                  .counter = &counter,
                  .busy = owner.limits_.threads > 1 ? &owner.busy_ : nullptr},
                 owner.cutoffs_) {}

    bool is_main;
    NodeCounter counter;
    P prover;
    Round* round = nullptr;
    size_t question = 0;
    std::atomic<uint64_t> nodes = 0;
  };

  void Run(Round round) {
    if (!HitLimit()) Work(workers_.front(), round);
    round.helpers.clear();  // Joins them.
  }

  void Work(Worker& worker, Round& round) {
    const Questions& asked = round.questions;
    worker.round = &round;
    while (const std::optional<size_t> question = round.queue.Take()) {
      if (interrupted_) break;
      worker.question = *question;
      worker.counter.Resume();
      const bool win = worker.prover.Wins(
          asked.moves.empty()
              ? asked.position
              : After<G>(asked.position, asked.moves[*question]),
          asked.claim.attacker, asked.claim.turns);
      if (!worker.counter.Stopped()) round.queue.Decide(*question, win);
    }
    worker.nodes = worker.counter.Nodes();
  }

  // Returns whether the member should drop its question.
  bool Poll(Worker& worker) {
    Round& round = *worker.round;
    worker.nodes.store(worker.counter.Nodes(), std::memory_order_relaxed);
    if (worker.is_main) {
      // One hard question of the position itself is followed by others.
      const bool hard = round.questions.moves.empty() && workers_.size() > 1;
      if (!round.helped && (++round.polls == kPollsAlone || hard))
        StartHelpers(round);
      if (round.on_progress) round.on_progress(round.queue.Decided());
      table_.GrowIfCrowded(limits_);
      if (max_nodes_ && Nodes() >= *max_nodes_) interrupted_ = true;
    }
    return HitLimit() || !round.queue.Matters(worker.question);
  }

  void StartHelpers(Round& round) {
    round.helped = true;
    for (int i = 1; i < limits_.threads; ++i) {
      if (std::cmp_equal(i, workers_.size())) workers_.emplace_back(*this);
      const auto work = [this, &round, worker = &workers_[i]] {
        Work(*worker, round);
      };
      if (!StartHelper(round.helpers, work))
        return;  // Fewer give the same answer.
    }
  }

  bool HitLimit() {
    if (limits_.Reached()) interrupted_ = true;
    return interrupted_;
  }

  TableOf<P>& table_;
  Limits limits_;
  std::optional<uint64_t> max_nodes_;
  P::Cutoffs cutoffs_;
  BusySet busy_;
  std::atomic<bool> interrupted_ = false;
  std::deque<Worker> workers_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_PARALLEL_PROVER_H_
