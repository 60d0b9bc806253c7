#include "train/gipf/cost_samples.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/turns.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/solver/forecaster.h"
#include "search/gipf/solver/prover.h"
#include "search/gipf/solver/static_result.h"
#include "search/table/proof_table.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {
namespace {

using gipf::Forecast;
using gipf::Question;
using gipf::Role;

// Where the defender must outlast more pushes than these, a label comes from
// the network's own forecasts, one turn further on.
constexpr int kMostTurnsToSearch = 5;

std::vector<Question> ChildrenOf(const Question& question) {
  std::vector<Question> children;
  gipf::ForEachTurn(question.position,
                    [&](const gipf::Position& next, int /*push*/) {
                      children.push_back(question.After(next));
                      return kGoOn;
                    });
  return children;
}

struct RatedQuestion {
  Question question;
  Forecast forecast;
};

// One player, the *chooser*, needs one move that succeeds at each of his turns.
// All moves of the other must be refuted.
class CostSampler {
 public:
  CostSampler(const gipf::CostNetwork& network, uint64_t seed)
      : network_(network), random_(seed) {}

  void Walk(std::span<const gipf::Position> roots, int turns) {
    constexpr int kCandidates = 4;
    for (const Role role : {Role::kDefend, Role::kAttack}) {
      std::vector<Question> candidates;
      // Few positions are wins.
      for (int i = role == Role::kAttack ? 4 * kCandidates : kCandidates; i > 0;
           --i) {
        candidates.push_back(
            {roots[random_.Below(std::ssize(roots))], role, turns});
      }
      Choose(Costly(candidates));
    }
  }

  int Groups() const { return static_cast<int>(samples_.size() / kSiblings); }
  std::vector<CostSample> Take() { return std::move(samples_); }

 private:
  // The chooser's moves, the best first. Requires a game that is not over.
  std::vector<RatedQuestion> Ranked(const Question& q) const {
    std::vector<RatedQuestion> moves;
    for (const Question& child : ChildrenOf(q)) {
      moves.push_back({child, forecaster_.Foresee(child)});
    }
    std::ranges::sort(moves, {}, [](const RatedQuestion& move) {
      return move.forecast.Price();
    });
    return moves;
  }

  // Samples the chooser's moves, and goes on below the best.
  void Choose(const Question& q) {
    constexpr int kCandidates = 3;
    if (q.Settled()) return;
    std::vector<RatedQuestion> moves = Ranked(q);
    if (moves.empty() || moves.front().question.Settled()) return;
    const std::vector<Question> replies = ChildrenOf(moves.front().question);
    AddSiblings(std::move(moves));
    if (q.turns <= gipf::LeafSolver::kTurns + 1 || replies.empty()) return;
    // Shallow labels are cheap, so the path forks near its end.
    for (int i = q.turns == kMostTurnsToSearch ? 3 : 1; i > 0; --i) {
      std::vector<Question> candidates(kCandidates);
      for (Question& candidate : candidates) {
        candidate = replies[random_.Below(std::ssize(replies))];
      }
      Choose(Costly(candidates));
    }
  }

  // A random one, in which the chooser is to move. The more work it is expected
  // to make for him, the likelier it is.
  Question Costly(const std::vector<Question>& candidates) {
    Question chosen = candidates.front();
    double total = 0;
    for (const Question& candidate : candidates) {
      const Forecast reply = forecaster_.BestMove(candidate);
      const double nodes =
          std::exp(reply.log_nodes) / (1 + std::exp(-reply.logit));
      total += nodes;
      if (random_.Fraction() * total <= nodes) chosen = candidate;
    }
    return chosen;
  }

  void AddSiblings(std::vector<RatedQuestion> moves) {
    std::erase_if(moves, [](const RatedQuestion& move) {
      return move.question.Settled().has_value();
    });
    if (moves.size() < kSiblings) return;
    for (const int among : std::array<int, kSiblings>{2, 5, 12, 1000}) {
      const auto move =
          moves.begin() + random_.Below(std::min<int>(among, moves.size()));
      Add(move->question);
      moves.erase(move);
    }
  }

  void Add(const Question& q) {
    const Forecast label =
        ReserveToOutlast(q.role, q.turns) <= kMostTurnsToSearch
            ? Search(q)
            : forecaster_.LookAhead(q);
    CostSample& sample = samples_.emplace_back();
    sample.head = gipf::cost::HeadOf(q.role, q.turns);
    sample.chance = 1 / (1 + std::exp(-label.logit));
    sample.log_nodes = label.log_nodes;
    sample.foreseen = forecaster_.Foresee(q).log_nodes;
    gipf::cost::ListInputs(
        q.role == Role::kDefend ? q.position : Passed(q.position), sample.head,
        sample.inputs);
  }

  Forecast Search(const Question& q) {
    if (q.turns > gipf::LeafSolver::kTurns + 1) table_.Clear();
    const uint64_t before = counter_.Nodes();
    const bool attacks = q.role == Role::kAttack;
    const bool wins = prover_.Wins(
        q.position,
        attacks ? q.position.mover : gipf::Opponent(q.position.mover), q.turns);
    return {
        .logit = wins == attacks ? -gipf::Forecaster::kCertain
                                 : gipf::Forecaster::kCertain,
        .log_nodes = std::log(static_cast<float>(counter_.Nodes() - before))};
  }

  const gipf::CostNetwork& network_;
  base::Random random_;
  search::ProofTable table_{base::LargePageMemory::Allocate(128 << 10)};
  search::SharedLimits limits_{{}};
  search::NodeCounter counter_{limits_};
  gipf::Prover prover_{{.table = &table_, .counter = &counter_}, {}, &network_};
  gipf::Forecaster forecaster_{network_, counter_};
  std::vector<CostSample> samples_;
};

std::vector<gipf::Position> LatePositions(int games, uint64_t seed) {
  constexpr int kFewestPlies = 4;
  constexpr int kMostPlies = 24;
  // With more, the ways to remove a row would take most of the time.
  constexpr int kMostGipfs = 6;
  std::vector<gipf::Position> positions;
  for (int game = 0; game < games; ++game) {
    // Weak players lose GIPF pieces, as in most problems; strong ones starve.
    const std::vector<Sample> backwards =
        PlayGames(game % 8 == 0 ? gipf::network::BuiltIn() : nullptr, 1,
                  game % 2 == 0 ? 200 : 40, seed + game);
    const int plies = std::min<int>(backwards.size(), kMostPlies);
    for (int ply = kFewestPlies; ply < plies; ++ply) {
      const gipf::Position position = backwards[ply].GetPosition();
      if (gipf::Count(position.gipfs) <= kMostGipfs && !position.i_enter &&
          !position.they_enter) {
        positions.push_back(position);
      }
    }
  }
  return positions;
}

}  // namespace

std::vector<CostSample> SampleCosts(const gipf::CostNetwork& network, int turns,
                                    int groups, uint64_t seed) {
  const std::vector<gipf::Position> roots =
      LatePositions(10 + (groups / 60), seed << 32);
  CostSampler sampler(network, seed);
  for (int walk = 0; sampler.Groups() < groups; ++walk) {
    sampler.Walk(roots,
                 std::max(turns - (walk % 4), gipf::LeafSolver::kTurns + 1));
  }
  return sampler.Take();
}

}  // namespace vierer::train
