#include "search/gipf/solver/forecaster.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/game.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {
namespace {

// A composed position can have very many turns. A forecast sees the first.
constexpr int kMostTurns = 64;

// A float's bits are nearly its logarithm. Unlike exp() and log(), these two
// give the same on every system, and so the node counts do not differ.
constexpr float kBitsPerLog = 12'102'203;
constexpr auto kBitsOfOne = std::bit_cast<int32_t>(1.0F);

float RoughExp(float log) {
  const float bits = kBitsPerLog * std::clamp(log, 0.0F, 40.0F);
  return std::bit_cast<float>(kBitsOfOne + static_cast<int32_t>(bits));
}
float RoughLog(float value) {
  return static_cast<float>(std::bit_cast<int32_t>(value) - kBitsOfOne) /
         kBitsPerLog;
}

}  // namespace

std::optional<bool> Question::Settled() const {
  return role == Role::kAttack
             ? StaticResult<Role::kAttack>(position, turns, {})
             : StaticResult<Role::kDefend>(position, turns, {});
}

Forecast Forecaster::Foresee(const Question& question) const {
  counter_.CountNode();
  if (const std::optional<bool> settled = question.Settled()) {
    return {.logit = *settled ? -kCertain : kCertain};
  }
  return network_.Evaluate(question.position, question.role, question.turns);
}

Forecast Forecaster::BestMove(const Question& question) const {
  if (const std::optional<bool> settled = question.Settled()) {
    return {.logit = *settled ? kCertain : -kCertain};
  }
  std::optional<Forecast> best;
  float logit = -kCertain;
  int seen = 0;
  ForEachTurn(question.position, [&](const Position& next, int /*push*/) {
    const Forecast forecast = Foresee(question.After(next));
    logit = std::max(logit, forecast.logit);
    if (!best || forecast.Price() < best->Price()) best = forecast;
    return ++seen == kMostTurns ||
           (best->log_nodes == 0 && best->logit == kCertain);
  });
  return {.logit = logit, .log_nodes = best ? best->log_nodes : 0};
}

Forecast Forecaster::LookAhead(const Question& question) const {
  // The others are found in the table.
  constexpr float kShareSearched = 0.6;
  float logit = kCertain;
  float nodes = 1;
  int seen = 0;
  ForEachTurn(question.position, [&](const Position& next, int /*push*/) {
    const Forecast reply = BestMove(question.After(next));
    logit = std::min(logit, reply.logit);
    nodes += kShareSearched * RoughExp(reply.log_nodes);
    return ++seen == kMostTurns || counter_.Stopped();
  });
  return {.logit = logit, .log_nodes = RoughLog(nodes)};
}

}  // namespace vierer::gipf
