#include "train/ng/order_samples.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/position.h"
#include "engine/ng/shapes.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/solver/follow_up.h"
#include "search/ng/solver/order_inputs.h"
#include "search/ng/solver/prover.h"
#include "search/ng/windows.h"
#include "train/ng/random_games.h"

namespace vierer::train {
namespace {

using ng::Position;
using ng::Question;
using Move = OrderSample::Move;

// Two words fit every board here.
Move MoveTo(ng::Cell cell, const Position& position, Question question,
            const ng::OrderNetwork& network) {
  const auto count = [&]<typename Shape>(std::type_identity<Shape>) {
    using Bits = Shape::Bits;
    const ng::Nodes<Shape> nodes(position.GetBoard());
    const ng::FollowUp<Shape> follow_up(position.GetBoard());
    const ng::Node<Bits> node = nodes.Of(position);
    const ng::Many<Bits> move = Bits{1} << cell;
    return ng::InputCounter<Shape>(nodes, follow_up.Uppers())
        .Of(node, move, nodes.After(node, move), question);
  };
  const ng::OrderInputs inputs =
      position.GetBoard().IsPlain()
          ? count(std::type_identity<ng::TwoWordRectangle>())
          : count(std::type_identity<ng::TwoWordShaped>());
  const auto groups = __builtin_bit_cast(
      std::array<search::Numbers, ng::OrderNetwork::kGroups>, inputs);
  Move move = {.rating =
                   static_cast<int32_t>(network.Rate(inputs, question)[0])};
  for (size_t i = 0; i < move.inputs.size(); ++i) {
    move.inputs[i] = static_cast<int16_t>(groups[i / 4][0] >> (16 * (i % 4)));
  }
  return move;
}

class OrderSampler {
 public:
  OrderSampler(const ng::OrderNetwork& network, uint64_t seed)
      : cutoffs_{.network = &network}, random_(seed) {}

  // Begins at a random position, with a random question.
  void Walk(bool shaped) {
    const std::vector<Position> game = RandomGame(shaped, random_);
    const int needed = 1 + random_.Below(1 + random_.Below(8));
    const int free = kFewestPlies + 4 + random_.Below(14) + (2 * (needed - 1));
    const auto start = std::ranges::find(game, free, ng::FreeCells);
    if (start == game.end()) return;
    Position position = *start;
    Question question = {.free = free,
                         .beta = random_.Below(2) == 0 ? needed : 1 - needed};
    while (question.Plies() >= kFewestPlies) {
      const std::optional<ng::Cell> move = Visit(position, question);
      if (!move) return;
      position.Play(*move);
      question = {.free = question.free - 1, .beta = 1 - question.beta};
    }
  }

  int Count() const { return static_cast<int>(samples_.size()); }
  std::vector<OrderSample> Take() { return std::move(samples_); }

 private:
  static constexpr int kFewestPlies = 10;
  static constexpr int kMostNodes = 100'000;
  // Below this, the order of the moves matters too little.
  static constexpr int kFewestNodes = 60;

  // Proves each move, and returns a random one to go on with. The more it took,
  // the likelier it is.
  std::optional<ng::Cell> Visit(const Position& position, Question question) {
    OrderSample sample = {.head = ng::OrderNetwork::HeadOf(question)};
    int count = 0;
    int total = 0;
    int cheapest = kMostNodes;
    std::optional<ng::Cell> chosen;
    for (const ng::Cell cell : MovesOf<ng::Ng>(position)) {
      const int nodes = Prove(After<ng::Ng>(position, cell), question);
      if (nodes > 0) cheapest = std::min(cheapest, nodes);
      if (cheapest <= 2 || std::abs(nodes) >= kMostNodes) return std::nullopt;
      // The move loses at once.
      if (nodes == -1 || count == OrderSample::kMaxMoves) continue;
      sample.moves[count] = MoveTo(cell, position, question, *cutoffs_.network);
      sample.moves[count++].nodes = nodes;
      total += std::abs(nodes);
      if (random_.Below(total) < std::abs(nodes)) chosen = cell;
    }
    if (total < kFewestNodes) return std::nullopt;
    if (count > 1 && cheapest < kMostNodes) samples_.push_back(sample);
    return chosen;
  }

  // As Move::nodes, for the move that has led to `next`.
  int Prove(const Position& next, Question question) {
    ng::Table table(memory_, next);
    search::SharedLimits limits({}, kMostNodes);
    search::NodeCounter counter(limits);
    const auto attacker = static_cast<Player>(
        question.Attacks() ? 1 - next.Mover() : next.Mover());
    const int turns = (question.Plies() - (question.Attacks() ? 1 : 0)) / 2;
    const bool wins =
        ng::Prover({.table = &table, .counter = &counter}, cutoffs_)
            .Wins(next, attacker, turns);
    const int nodes = std::max(static_cast<int>(counter.Nodes()), 1);
    return wins == question.Attacks() ? nodes : -nodes;
  }

  ng::Cutoffs cutoffs_;
  base::Random random_;
  base::LargePageMemory memory_ = base::LargePageMemory::Allocate(256 << 10);
  std::vector<OrderSample> samples_;
};

}  // namespace

std::vector<OrderSample> SampleOrder(const ng::OrderNetwork& network,
                                     bool shaped, int count, uint64_t seed) {
  OrderSampler sampler(network, seed);
  while (sampler.Count() < count) sampler.Walk(shaped);
  return sampler.Take();
}

}  // namespace vierer::train
