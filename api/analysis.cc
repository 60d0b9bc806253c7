#include "api/analysis.h"

#include <vector>

#include "api/naming.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "search/analysis.h"

namespace vierer::api {
namespace {

constexpr int kTurnsExpected = 20;

template <typename G>
Analysis FirstMove(const typename G::Position& position) {
  Analysis analysis;
  typename G::Generator().ForEachMove(position, [&](const G::Move& move) {
    analysis.lines.push_back({.score = {}, .moves = Named(position, {move})});
    return kStop;
  });
  return analysis;
}

}  // namespace

Analysis Analyse(const gipf::Problem& record, const Question& /*question*/,
                 const Limits& /*limits*/, Tables& /*tables*/) {
  return FirstMove<gipf::Gipf>(record.history.back());
}

Budget BudgetFor(const gipf::Problem& /*record*/, const GameClock& clock) {
  return search::BudgetFor(clock, kTurnsExpected);
}

Analysis Analyse(const ng::Record& record, const Question& /*question*/,
                 const Limits& /*limits*/, Tables& /*tables*/) {
  return FirstMove<ng::Ng>(record.now);
}

Budget BudgetFor(const ng::Record& /*record*/, const GameClock& clock) {
  return search::BudgetFor(clock, kTurnsExpected);
}

}  // namespace vierer::api
