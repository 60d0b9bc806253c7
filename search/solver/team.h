// The solver's threads: one prover each, over one table and one agenda.

#ifndef VIERER_SEARCH_SOLVER_TEAM_H_
#define VIERER_SEARCH_SOLVER_TEAM_H_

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

// The attacker wins with at most so many more turns of his own.
struct Claim {
  Player attacker = 0;
  int turns = 0;
};

template <Prover P>
class Team {
 public:
  using G = P::Game;

  // Does the claim hold, once one of `moves` is played?
  struct Questions {
    const G::Position& position;
    std::span<const typename G::Move> moves;
    Claim claim;
  };

  // Called often during Ask(), on the thread that asked.
  using Heartbeat = std::function<void(size_t decided)>;

  Team(TableOf<P>& table, Limits limits, P::Cutoffs cutoffs)
      : table_(table), limits_(std::move(limits)), cutoffs_(cutoffs) {
    members_.emplace_back(*this);
  }

  // A verdict for each move. One stays open if `until` or a limit came first.
  std::vector<Verdict> Ask(const Questions& questions, Until until,
                           const Heartbeat& heartbeat = {}) {
    if (questions.moves.empty()) return {};
    WorkQueue queue(questions.moves.size(), until);
    Run({questions, queue, heartbeat});
    return queue.Verdicts();
  }

  // One question, of the position as it stands, for all threads to share.
  Verdict AskOf(const G::Position& position, Claim claim,
                const Heartbeat& heartbeat = {}) {
    WorkQueue queue(1, Until::kAllDecided);
    Run({{position, {}, claim}, queue, heartbeat});
    return queue.Verdicts().front();
  }

  // A further limit, which may be passed by a poll's nodes on each thread.
  void LimitNodes(uint64_t most) { most_nodes_ = most; }
  bool Interrupted() const { return interrupted_; }

  uint64_t Nodes() const {
    uint64_t nodes = 0;
    for (const Member& member : members_) nodes += member.nodes;
    return nodes;
  }

 private:
  // Starting a thread takes as long as some thousand nodes, and most questions
  // are answered sooner.
  static constexpr int kPollsAlone = 8;

  struct Round {
    const Questions& questions;
    WorkQueue& queue;
    const Heartbeat& heartbeat;
    int polls = 0;
    bool helped = false;
    std::vector<std::jthread> helpers = {};
  };

  // Aligned, so that no two threads write to one cache line.
  struct alignas(128) Member {
    explicit Member(Team& team)
        : leads(team.members_.empty()),
          counter([this, &team] { return team.Poll(*this); }),
          prover({.table = &team.table_,
                  .counter = &counter,
                  .busy = team.limits_.threads > 1 ? &team.busy_ : nullptr},
                 team.cutoffs_) {}

    bool leads;
    NodeCounter counter;
    P prover;
    Round* round = nullptr;
    size_t question = 0;
    std::atomic<uint64_t> nodes = 0;
  };

  void Run(Round round) {
    if (!HitLimit()) Work(members_.front(), round);
    round.helpers.clear();  // Joins them.
  }

  void Work(Member& member, Round& round) {
    const Questions& asked = round.questions;
    member.round = &round;
    while (const std::optional<size_t> question = round.queue.Take()) {
      if (interrupted_) break;
      member.question = *question;
      member.counter.Resume();
      const bool win = member.prover.Wins(
          asked.moves.empty()
              ? asked.position
              : After<G>(asked.position, asked.moves[*question]),
          asked.claim.attacker, asked.claim.turns);
      if (!member.counter.Stopped()) round.queue.Decide(*question, win);
    }
    member.nodes = member.counter.Nodes();
  }

  // Returns whether the member should drop its question.
  bool Poll(Member& member) {
    Round& round = *member.round;
    member.nodes.store(member.counter.Nodes(), std::memory_order_relaxed);
    if (member.leads) {
      // One hard question of the position itself is followed by others.
      const bool hard = round.questions.moves.empty() && members_.size() > 1;
      if (!round.helped && (++round.polls == kPollsAlone || hard))
        StartHelpers(round);
      if (round.heartbeat) round.heartbeat(round.queue.Decided());
      table_.GrowIfCrowded(limits_);
      if (most_nodes_ && Nodes() >= *most_nodes_) interrupted_ = true;
    }
    return HitLimit() || !round.queue.Matters(member.question);
  }

  void StartHelpers(Round& round) {
    round.helped = true;
    for (int i = 1; i < limits_.threads; ++i) {
      if (std::cmp_equal(i, members_.size())) members_.emplace_back(*this);
      const auto work = [this, &round, member = &members_[i]] {
        Work(*member, round);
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
  std::optional<uint64_t> most_nodes_;
  P::Cutoffs cutoffs_;
  BusySet busy_;
  std::atomic<bool> interrupted_ = false;
  std::deque<Member> members_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_TEAM_H_
