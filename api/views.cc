#include "api/views.h"

#include "api/binding/parts.h"

namespace vierer::api {

Board BoardOf(const State& state) { return state.views().GetBoard(); }
Grid GridOf(const State& state) { return state.views().GetGrid(); }
std::string Picture(const State& state) {
  return scene::TextOf(Strokes(state));
}
std::vector<Stroke> Strokes(const State& state) {
  return state.views().Strokes();
}
Primer PrimerFor(const State& state) { return state.views().GetPrimer(); }

std::vector<base::Message> FlawsOf(const State& state) {
  return state.views().Flaws();
}

Diagram DiagramOf(const Game& game) {
  Diagram diagram = game.state().views().GetDiagram(game.record());
  const auto& tags = game.record().notes.tags;
  if (const auto author = tags.find("Author"); author != tags.end()) {
    diagram.author = "by " + author->second;
  }
  return diagram;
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
