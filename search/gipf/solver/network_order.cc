#include "search/gipf/solver/network_order.h"

#include <algorithm>
#include <cstddef>
#include <functional>

#include "search/gipf/solver/forecaster.h"

namespace vierer::gipf {
namespace {

// From so many turns, the best moves are looked at more closely.
constexpr int kLookAheadFromTurns = 7;
constexpr size_t kLookedAt = 4;
constexpr int kPercentOfLookAhead = 70;
// They stay ahead of the others.
constexpr int kLookedAtBonus = 1000;
constexpr int kKillerBonus = 25;
// Above it, the move is expected to succeed.
constexpr float kSureLogit = 2.5;

int RatingOf(const Forecast& forecast) {
  return static_cast<int>(-100 * forecast.Price());
}

}  // namespace

void NetworkOrder::Rate(std::span<Child> children, Role role, int turns,
                        int killer) {
  if (network_ == nullptr) network_ = &CostNetwork::BuiltIn();
  const int left = TurnsAfter(role, turns);
  for (Child& child : children) {
    counter_.CountNode();
    const Forecast forecast = network_->Evaluate(child.next, Other(role), left);
    child.hopeless = forecast.logit > kSureLogit;
    child.rating =
        RatingOf(forecast) + (child.push == killer ? kKillerBonus : 0);
  }
  if (turns < kLookAheadFromTurns) return;

  const Forecaster forecaster(*network_, counter_);
  std::ranges::stable_sort(children, std::greater(), &Child::rating);
  for (Child& child : children.first(std::min(kLookedAt, children.size()))) {
    const Question question = {child.next, Other(role), left};
    const Forecast ahead = forecaster.LookAhead(question);
    const int change = RatingOf(ahead) - RatingOf(forecaster.Foresee(question));
    child.hopeless = ahead.logit > kSureLogit;
    child.rating += kLookedAtBonus + (kPercentOfLookAhead * change / 100);
  }
}

}  // namespace vierer::gipf
