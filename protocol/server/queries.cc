#include "protocol/server/queries.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "api/game.h"
#include "api/turn.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/words.h"
#include "protocol/json.h"
#include "protocol/server/files.h"
#include "protocol/server/input.h"
#include "protocol/server/options.h"

namespace vierer::protocol {
namespace {

using base::Error;
using Response = absl::StatusOr<std::string>;

struct Asked {
  const api::Game& game;
  Notation notation;
  absl::string_view argument;
};

std::string Truth(bool truth) { return truth ? "true" : "false"; }

std::string PlayerOf(const api::Seat& seat) {
  return absl::StrCat("p", seat.index + 1);
}

std::string ResultOf(const api::Game& game) {
  const std::optional<api::Ending> ending = game.state().Verdict();
  if (!ending) return "none";
  return ending->winner ? PlayerOf(*ending->winner) + "win" : "draw";
}

std::string ListOf(const std::vector<api::Move>& moves, const Asked& asked) {
  return moves.empty() || asked.game.state().Verdict()
             ? "none"
             : Spell(moves, asked.notation);
}

Json PiecesJson(const std::vector<api::Piece>& pieces) {
  Json json = Json::array();
  for (const api::Piece& piece : pieces) {
    json.push_back({{"place", piece.place}, {"piece", piece.letter}});
  }
  return json;
}

// `json`, with the turn's fields added.
Json WithEffects(Json json, const api::Turn& turn) {
  const api::Effects& effects = turn.effects;
  Json shifted = Json::array();
  for (const api::Shift& shift : effects.shifted) {
    shifted.push_back({{"from", shift.from}, {"to", shift.to}});
  }
  json.update({{"mover", PlayerOf(turn.mover)},
               {"taken_before", PiecesJson(effects.taken_before)},
               {"path", effects.path},
               {"shifted", shifted},
               {"taken_after", PiecesJson(effects.taken_after)},
               {"winning_line", effects.winning_line},
               {"piece", effects.piece}});
  return json;
}

Response DescribeMove(const Asked& asked) {
  const absl::StatusOr<api::Turn> turn =
      asked.game.state().ParseTurn(asked.argument);
  VIERER_TRY(turn.status());
  return Dump(WithEffects({{"move", Spell(turn->move, asked.notation)},
                           {"position", turn->move.position}},
                          *turn));
}

Response DescribeInputs(const Asked& asked) {
  Json json = Json::array();
  if (asked.game.state().Verdict()) return Dump(json);
  for (const api::MoveInput& way : asked.game.state().MoveInputs()) {
    json.push_back(WithEffects({{"input", Spell(way.input, asked.notation)},
                                {"move", Spell(way.turn.move, asked.notation)}},
                               way.turn));
  }
  return Dump(json);
}

Response Reason(const Asked& asked) {
  const std::optional<api::Ending> ending = asked.game.state().Verdict();
  return ending ? base::Text(ending->reason) : "none";
}

struct Query {
  absl::string_view name;
  Response (*answer)(const Asked&);
  absl::string_view argument = "";
};

constexpr auto kQueries = std::to_array<Query>({
    {"p1turn",
     [](const Asked& a) -> Response {
       return Truth(a.game.state().Mover().index == 0);
     }},
    {"gameover",
     [](const Asked& a) -> Response {
       return Truth(a.game.state().Verdict().has_value());
     }},
    {"turn",
     [](const Asked& a) -> Response {
       return PlayerOf(a.game.state().Mover());
     }},
    {"result", [](const Asked& a) -> Response { return ResultOf(a.game); }},
    {"reason", Reason},
    {"position",
     [](const Asked& a) -> Response { return a.game.state().Position(); }},
    {"start",
     [](const Asked& a) -> Response { return a.game.state().Start(); }},
    {"moves",
     [](const Asked& a) -> Response {
       return ListOf(a.game.state().Moves(), a);
     }},
    {"inputs",
     [](const Asked& a) -> Response {
       return ListOf(a.game.state().Inputs(), a);
     }},
    {"effects", DescribeInputs},
    {"move", DescribeMove, " MOVE"},
    {"parse", [](const Asked& a) { return ParseFile(a.argument); },
     " JSON_STRING"},
    {"file", [](const Asked& a) { return WriteFile(a.game, a.argument); },
     " JSON_OBJECT"},
    {"record",
     [](const Asked& a) -> Response { return Dump(api::RecordFile(a.game)); }},
});

}  // namespace

Response AnswerQuery(absl::string_view query, const api::Game& game,
                     Notation notation) {
  const std::vector<absl::string_view> words = SplitLine(query);
  const absl::string_view name = words.empty() ? "" : words.front();
  std::string names;
  for (const Query& known : kQueries) {
    absl::StrAppend(&names, names.empty() ? "" : ", ", known.name);
    if (known.name != name) continue;
    const absl::string_view argument = AsWritten(Words(words).subspan(1));
    if (argument.empty() != known.argument.empty()) {
      return Error("write query ", name, known.argument);
    }
    return known.answer({game, notation, argument});
  }
  return Error("unknown query ", base::Quote(name), "; choose from ", names);
}

std::vector<std::string> Drawing(const api::Game& game) {
  const std::string picture = api::Picture(game.state());
  std::vector<std::string> lines =
      absl::StrSplit(absl::StripSuffix(picture, "\n"), '\n');
  lines.push_back("Position: " + game.state().Position());
  if (const std::optional<api::Ending> ending = game.state().Verdict()) {
    lines.push_back(absl::StrCat("Result: ", ResultOf(game), " (",
                                 base::Text(ending->reason), ")"));
  }
  return lines;
}

}  // namespace vierer::protocol
