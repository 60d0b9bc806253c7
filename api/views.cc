#include "api/views.h"

#include "api/binding/parts.h"

namespace vierer::api {

Board BoardOf(const State& state) { return state.views().GetBoard(); }
std::string Picture(const State& state) {
  return scene::TextOf(Strokes(state));
}
std::vector<Stroke> Strokes(const State& state) {
  return state.views().Strokes();
}
Primer PrimerFor(const State& state) { return state.views().GetPrimer(); }

Diagram DiagramOf(const Game& game) {
  return game.state().views().GetDiagram(game.record());
}
std::string ProblemFile(const Game& game) {
  return game.state().views().ProblemFile(game.record());
}
std::string RecordFile(const Game& game) {
  return game.state().views().RecordFile(game.record());
}
std::vector<std::string> AnnotatedTurns(const Game& game) {
  return game.record().tree.Tokens(TurnNames(game.state()));
}

}  // namespace vierer::api
