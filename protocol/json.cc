#include "protocol/json.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/language.h"

namespace vierer::protocol {
namespace {

// The winner's turns, or else the length that is ruled out.
Json LengthJson(const api::Solution& solution) {
  const api::Conclusion conclusion = solution.Conclude();
  if (conclusion == api::Conclusion::kNone ||
      conclusion == api::Conclusion::kUnknown) {
    return solution.no_win_within;
  }
  return solution.min_moves ? Json(solution.moves) : Json();
}

Json KeyJson(const api::Move& key) {
  Json json = MoveJson(key);
  std::vector<std::string> also = key.other_names;
  also.resize(std::min(also.size(), kMaxOtherNames));
  if (!also.empty()) json["also"] = also;
  if (also.size() < key.other_names.size()) {
    json["also_omitted"] = key.other_names.size() - also.size();
  }
  return json;
}

}  // namespace

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

double Thousandths(double chance) { return std::round(1000 * chance) / 1000; }

Json MoveJson(const api::Move& move) {
  return {{"move", move.name}, {"position", move.position}};
}

Json WinnerJson(const std::optional<api::Ending>& ending) {
  return ending && ending->winner ? Json(ending->winner->letter) : Json();
}

Json SolutionJson(const api::Game& game, const api::Solution& solution,
                  double seconds) {
  constexpr std::array kResults = {"win",  "loss",    "draw",
                                   "none", "unknown", "over"};
  Json json = {{"position", game.state().Position()}};
  if (!game.record().title.empty()) json["title"] = game.record().title;
  json["result"] = kResults[static_cast<int>(solution.Conclude())];
  if (const std::optional<api::Ending> ending = game.state().End()) {
    json["winner"] = WinnerJson(ending);
    json["reason"] = base::Text(ending->reason);
  }
  json["complete"] = solution.IsComplete();
  json["moves"] = LengthJson(solution);
  json["keys"] = Json::array();
  for (const api::Move& key : solution.keys)
    json["keys"].push_back(KeyJson(key));
  if (solution.keys_omitted > 0) json["keys_omitted"] = solution.keys_omitted;
  json["line"] = Json::array();
  for (const api::Move& move : solution.line) json["line"].push_back(move.name);
  if (solution.score) json["score"] = *solution.score;
  json["nodes"] = solution.nodes;
  json["seconds"] = seconds;
  return json;
}

Json ProgressJson(const api::Progress& progress, double seconds) {
  const char* const result = progress.loss ? "loss" : "win";
  return {{"question", progress.keys ? "keys" : result},
          {"moves", progress.moves},
          {"decided", progress.decided},
          {"first_moves", progress.first_moves},
          {"nodes", progress.nodes},
          {"seconds", seconds}};
}

Json ReviewJson(const analysis::Reviewed& move) {
  Json missed;
  if (move.missed) {
    missed = {{"moves", move.missed->moves}, {"key", move.missed->key.name}};
  }
  return {{"ply", move.ply},
          {"mover", move.mover.letter},
          {"position", move.position},
          {"move", move.move},
          {"chance", Thousandths(move.chance)},
          {"best_chance", Thousandths(move.best_chance)},
          {"loss", Thousandths(move.Loss())},
          {"grade", analysis::NameOf(move.GetGrade())},
          {"mark", MarkOf(move.GetGrade())},
          {"better", move.better ? Json(move.better->name) : Json()},
          {"missed_win", missed}};
}

Json DefenceJson(const std::optional<api::Move>& refutation,
                 const std::optional<std::vector<api::Answer>>& answers) {
  if (refutation) return {{"result", "refuted"}, {"move", refutation->name}};
  if (!answers) return {{"result", "unknown"}};
  Json defences = Json::array();
  for (const api::Answer& each : *answers) {
    defences.push_back(
        {{"move", each.defence.name},
         {"moves", each.moves},
         {"answer", each.answer ? Json(each.answer->name) : Json()}});
  }
  Json json = {{"result", "lost"}, {"defences", defences}};
  if (!answers->empty() && answers->back().omitted > 0) {
    json["defences_omitted"] = answers->back().omitted;
  }
  return json;
}

}  // namespace vierer::protocol
