#include "protocol/json.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/mail_line.h"

namespace vierer::protocol {
namespace {

using analysis::kMaxOtherNames;

const char* ResultName(const auto& findings) {
  return kResultNames[static_cast<int>(findings.Conclude())];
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

Json ValueJson(const api::MoveValue& value) {
  Json json = MoveJson(value.move);
  json["result"] = ResultName(value);
  json["moves"] = value.Length();
  if (value.score) json["score"] = *value.score;
  return json;
}

Json JudgementJson(const analysis::Judgement& judgement) {
  constexpr std::array kVerdicts = {"key", "slower", "none", "unknown"};
  Json json = ValueJson(judgement.value);
  json["verdict"] = kVerdicts[static_cast<int>(judgement.ruling)];
  json["defence"] = judgement.defence ? MoveJson(*judgement.defence) : Json();
  json["defences"] = MovesJson(judgement.refutation.defences);
  json["complete"] = judgement.refutation.decided;
  return json;
}

Json BestJson(const api::Line& best, int players) {
  Json json = MoveJson(best.moves.front());
  json["chance"] = Thousandths(api::ChanceOf(best.score, players));
  json["line"] = LineJson(best.moves);
  return json;
}

Json RatedLineJson(const api::State& state, const api::Line& line) {
  const api::Move& first = line.moves.front();
  Json json =
      MoveJson(first.position.empty() ? state.TurnOf(first).move : first);
  json["score"] = line.score.mate ? Json{{"mate", *line.score.mate}}
                                  : Json{{"cp", line.score.cp}};
  json["chance"] = Thousandths(api::ChanceOf(line.score, state.Players()));
  if (line.proved) json["proved"] = true;
  json["exact"] = line.exact;
  json["depth"] = line.depth;
  json["line"] = LineJson(line.moves);
  return json;
}

void AddSolution(const api::Solution& solution, Json& json) {
  json["complete"] = solution.IsComplete();
  // A weak search knows who wins, but not how soon.
  json["moves"] = solution.min_moves ? Json(solution.Length()) : Json();
  json["keys"] = Json::array();
  for (const api::Move& key : solution.keys)
    json["keys"].push_back(KeyJson(key));
  if (solution.keys_omitted > 0) json["keys_omitted"] = solution.keys_omitted;
  json["line"] = LineJson(solution.line);
  if (solution.score) json["score"] = *solution.score;
  json["nodes"] = solution.nodes;
}

void AddChecks(const std::vector<analysis::Judgement>& checks, Json& json) {
  if (checks.empty()) return;
  json["check"] = JudgementJson(checks.front());
  json["check"].erase("result");
  json["check"].erase("score");
  json["check"]["moves"] =
      checks.front().never ? Json() : Json(checks.front().moves);
  for (const analysis::Judgement& check : checks) {
    json["checks"].push_back(JudgementJson(check));
  }
}

}  // namespace

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json ParseShallow(absl::string_view text, int max_depth) {
  const auto is_shallow = [=](int depth, Json::parse_event_t /*event*/,
                              Json& /*value*/) { return depth <= max_depth; };
  return Json::parse(text, is_shallow, false);
}

double Thousandths(double chance) { return std::round(1000 * chance) / 1000; }

Json MoveJson(const api::Move& move) {
  return {{"move", move.name}, {"position", move.position}};
}

Json MovesJson(const std::vector<api::Move>& moves) {
  Json json = Json::array();
  for (const api::Move& move : moves) json.push_back(MoveJson(move));
  return json;
}

Json LineJson(const std::vector<api::Move>& line) {
  Json json = Json::array();
  for (const api::Move& move : line) json.push_back(move.name);
  return json;
}

Json WinnerJson(const std::optional<api::Ending>& ending) {
  return ending && ending->winner ? Json(ending->winner->letter) : Json();
}

Json ReportJson(const api::Game& game, const analysis::Report& report,
                base::Language language) {
  const api::State& state = game.state();
  Json json = {{"position", state.Position()}};
  if (!game.record().title.empty()) json["title"] = game.record().title;
  json["result"] = ResultName(report.solution);
  if (const std::optional<api::Ending> ending = state.End()) {
    json["winner"] = WinnerJson(ending);
    json["reason"] = base::Text(ending->reason);
  }
  AddSolution(report.solution, json);
  json["seconds"] = report.seconds;
  json["answer"] = analysis::MailLine(state, report, language);
  if (report.cooked) json["cooked"] = *report.cooked;
  if (report.best) json["best"] = BestJson(*report.best, state.Players());
  if (report.each) {
    json["each"] = Json::array();
    for (const api::MoveValue& value : *report.each) {
      json["each"].push_back(ValueJson(value));
    }
  }
  AddChecks(report.checks, json);
  return json;
}

Json AnalysisJson(const api::State& state, const api::Analysis& analysis,
                  double seconds) {
  Json json = {{"position", state.Position()},
               {"best", analysis.lines.empty()
                            ? Json()
                            : MoveJson(analysis.lines.front().moves.front())},
               {"lines", Json::array()},
               {"depth", analysis.depth},
               {"nodes", analysis.nodes},
               {"seconds", seconds}};
  for (const api::Line& line : analysis.lines) {
    json["lines"].push_back(RatedLineJson(state, line));
  }
  if (const std::optional<api::Ending> ending = state.End()) {
    json["winner"] = WinnerJson(ending);
    json["reason"] = base::Text(ending->reason);
  } else {
    json["search"] =
        analysis.method == api::Method::kMcts ? "mcts" : "alphabeta";
  }
  return json;
}

Json FairnessJson(const api::State& state, const analysis::Fairness& fairness,
                  base::Language language) {
  Json json = {{"position", state.Position()}};
  for (int seat = 0; seat < state.Players(); ++seat) {
    const int wins = fairness.wins[seat];
    json["seats"].push_back({{"player", state.SeatAt(seat).letter},
                             {"wins", wins},
                             {"share", Thousandths(fairness.ShareOf(wins))},
                             {"error", Thousandths(fairness.ErrorOf(wins))}});
  }
  json["draws"] = fairness.draws;
  json["games"] = fairness.Games();
  const std::optional<int> favourite = fairness.Favourite();
  json["favourite"] =
      favourite ? Json(state.SeatAt(*favourite).letter) : Json();
  json["proved"] = nullptr;
  if (fairness.proved) {
    const auto& [winner, moves] = *fairness.proved;
    const char* const decided =
        winner && winner->index == state.Mover().index ? "win" : "loss";
    json["proved"] = {{"result", winner ? decided : "draw"},
                      {"winner", winner ? Json(winner->letter) : Json()},
                      {"moves", moves ? Json(*moves) : Json()}};
  }
  json["warnings"] = Json::array();
  for (const base::Message& warning : fairness.warnings) {
    json["warnings"].push_back(base::Text(warning, language));
  }
  return json;
}

Json ScanJson(const api::Scan& scan) {
  Json corners = Json::array();
  for (const auto corner : scan.corners) {
    corners.push_back({std::round(10 * corner.real()) / 10,
                       std::round(10 * corner.imag()) / 10});
  }
  return {{"board", scan.board},
          {"reserves", scan.reserves ? Json(*scan.reserves) : Json()},
          {"doubtful", scan.doubtful},
          {"sideways", scan.is_sideways},
          {"corners", corners}};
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
          {"better", move.better.empty() ? Json() : Json(move.better[0].name)},
          {"line", LineJson(move.better)},
          {"missed_win", missed}};
}

Json DefenceJson(const api::Refutation& refutation,
                 const std::optional<std::vector<api::Answer>>& answers) {
  if (!refutation.defences.empty()) {
    return {{"result", "refuted"}, {"move", refutation.defences[0].name}};
  }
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
