#include "train/ng/order_fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/position.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/ng/solver/prover.h"
#include "search/solver/prover.h"
#include "search/solver/solver.h"
#include "train/ng/random_games.h"

namespace vierer::train {
namespace {

using ng::Position;

// A position, and the two claims that settle its value.
struct Exercise {
  Position position;
  std::array<search::Claim, 2> claims;
};

class Gym {
 public:
  // The last position of the game that takes `nodes`, and not far more.
  std::optional<Exercise> LastHard(const std::vector<Position>& game,
                                   uint64_t nodes) {
    for (size_t ply = game.size(); ply-- > 0;) {
      const Position& position = game[ply];
      ng::Table table(memory_, position);
      search::RootSolver<ng::Prover> root(table, {}, {}, false);
      root.LimitNodes(4 * nodes);
      const search::Task task = {.keys = search::Keys::kNone};
      const auto solution =
          search::FiniteSolver<ng::Prover>(root, position, task).Solve();
      if (!solution.IsComplete()) break;
      if (root.Nodes() < nodes) continue;
      const Player mover = position.Mover();
      const auto other = static_cast<Player>(1 - mover);
      if (solution.result == search::Result::kDraw) {
        const auto any_win = [&](Player player) {
          return search::Claim{player, ng::Prover::TurnsLeft(position, player)};
        };
        return Exercise{position, {any_win(mover), any_win(other)}};
      }
      const Player winner =
          solution.result == search::Result::kWin ? mover : other;
      return Exercise{
          position, {{{winner, solution.moves}, {winner, solution.moves - 1}}}};
    }
    return std::nullopt;
  }

  double LogNodes(const Exercise& exercise, const ng::OrderWeights& weights) {
    ng::Table table(memory_, exercise.position);
    search::SharedLimits limits({});
    search::NodeCounter counter(limits);
    ng::Prover prover({.table = &table, .counter = &counter},
                      {.weights = &weights});
    for (const search::Claim claim : exercise.claims) {
      prover.Wins(exercise.position, claim.attacker, claim.turns);
    }
    return std::log(static_cast<double>(counter.Nodes() + 1));
  }

 private:
  base::LargePageMemory memory_ = base::LargePageMemory::Allocate(256 << 10);
};

// How far a step tries a weight. Counts that vary much need less.
double Spread(int term) {
  if (term == ng::kRoom) return 4;
  if (term >= ng::kReply && term <= ng::kDeep) return 12;
  return term == ng::kStacked || term == ng::kGivesUp ? 200 : 50;
}

constexpr size_t kWeights = std::tuple_size_v<ng::OrderWeights> * ng::kTerms;
using Point = std::array<double, kWeights>;

ng::OrderWeights Moved(ng::OrderWeights weights, const Point& by) {
  size_t i = 0;
  for (auto& role : weights) {
    for (int term = 0; term < ng::kTerms; ++term) {
      role[term] += static_cast<int>(std::lround(by[i++] * Spread(term)));
    }
  }
  return weights;
}

}  // namespace

// SPSA (Spall, 1992): each step solves one position with all weights changed at
// random, and again with the opposite changes, and moves towards the better.
ng::OrderWeights FitOrder(const ng::OrderWeights& start, const OrderPlan& plan,
                          const Progress& progress) {
  constexpr int kStepsPerReport = 5000;
  base::Random random(1);
  Gym gym;
  std::vector<Exercise> exercises;
  std::vector<double> at_start;
  while (std::ssize(exercises) < plan.positions) {
    if (auto hard = gym.LastHard(RandomGame(plan.shaped, random), plan.nodes)) {
      at_start.push_back(gym.LogNodes(*hard, start));
      exercises.push_back(*std::move(hard));
    }
  }
  Point point = {};
  double gain = 0;
  for (int step = 1; step <= plan.steps; ++step) {
    Point ahead = point;
    Point behind = point;
    for (size_t i = 0; i < kWeights; ++i) {
      const int sign = (2 * random.Below(2)) - 1;
      ahead[i] += sign;
      behind[i] -= sign;
    }
    const int which = step % plan.positions;
    const double with = gym.LogNodes(exercises[which], Moved(start, ahead));
    const double against = gym.LogNodes(exercises[which], Moved(start, behind));
    const double rate = plan.rate * (plan.steps - step) / plan.steps;
    const double stride = rate * std::clamp(against - with, -1.0, 1.0);
    for (size_t i = 0; i < kWeights; ++i) {
      point[i] += stride * (ahead[i] - point[i]);
    }
    gain += (at_start[which] - ((with + against) / 2)) / kStepsPerReport;
    if (step % kStepsPerReport == 0) {
      progress(absl::StrFormat("step %d: %.3f of the nodes", step,
                               std::exp(-std::exchange(gain, 0))));
    }
  }
  return Moved(start, point);
}

}  // namespace vierer::train
