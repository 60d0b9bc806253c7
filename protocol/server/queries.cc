#include "protocol/server/queries.h"

#include <array>
#include <optional>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/open.h"
#include "api/turn.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/words.h"
#include "protocol/json.h"
#include "protocol/server/files.h"
#include "protocol/server/input.h"

namespace vierer::protocol {
namespace {

using base::Error;
using Response = absl::StatusOr<std::string>;

struct QueryContext {
  const api::Game& game;
  Notation notation;
  base::Language language;
  absl::string_view argument;
};

std::string BoolText(bool value) { return value ? "true" : "false"; }

std::string PlayerOf(int seat) { return absl::StrCat("p", seat + 1); }

std::string ResultOf(const api::Game& game) {
  const std::optional<api::Ending> ending = game.state().Verdict();
  if (!ending) return "none";
  return ending->winner ? PlayerOf(ending->winner->index) + "win" : "draw";
}

std::string ListOf(const std::vector<api::Move>& moves,
                   const QueryContext& context) {
  return moves.empty() || context.game.state().Verdict()
             ? "none"
             : Spell(moves, context.notation);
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
  json.update({{"mover", PlayerOf(turn.mover.index)},
               {"taken_before", PiecesJson(effects.taken_before)},
               {"path", effects.path},
               {"shifted", shifted},
               {"taken_after", PiecesJson(effects.taken_after)},
               {"winning_line", effects.winning_line},
               {"piece", effects.piece}});
  return json;
}

Response DescribeMove(const QueryContext& context) {
  VIERER_TRY_ASSIGN(const api::Turn turn,
                    context.game.state().ParseTurn(context.argument));
  return Dump(WithEffects({{"move", Spell(turn.move, context.notation)},
                           {"position", turn.move.position}},
                          turn));
}

Response DescribeInputs(const QueryContext& context) {
  Json json = Json::array();
  if (context.game.state().Verdict()) return Dump(json);
  for (const api::MoveInput& input : context.game.state().MoveInputs()) {
    json.push_back(
        WithEffects({{"input", Spell(input.input, context.notation)},
                     {"move", Spell(input.turn.move, context.notation)}},
                    input.turn));
  }
  return Dump(json);
}

Response DescribeBoard(const QueryContext& context) {
  VIERER_TRY_ASSIGN(const api::Board board,
                    context.argument.empty()
                        ? api::BoardOf(context.game.state())
                        : api::ReadBoard(context.argument));
  Json reserves = Json::array();
  for (const std::optional<int> count : board.reserves) {
    reserves.push_back(count ? Json(*count) : Json());
  }
  return Dump({{"game", board.game},
               {"players", board.players},
               {"mover", PlayerOf(board.mover)},
               {"size", board.size},
               {"pieces", board.pieces},
               {"ground", board.ground},
               {"reserves", reserves},
               {"rules", board.rules},
               {"entering", board.entering}});
}

Response Reason(const QueryContext& context) {
  const std::optional<api::Ending> ending = context.game.state().Verdict();
  return ending ? base::Text(ending->reason, context.language) : "none";
}

struct Query {
  absl::string_view name;
  Response (*answer)(const QueryContext&);
  absl::string_view argument = "";
  bool argument_is_optional = false;
};

constexpr auto kQueries = std::to_array<Query>({
    {"p1turn",
     [](const QueryContext& c) -> Response {
       return BoolText(c.game.state().Mover().index == 0);
     }},
    {"gameover",
     [](const QueryContext& c) -> Response {
       return BoolText(c.game.state().Verdict().has_value());
     }},
    {"turn",
     [](const QueryContext& c) -> Response {
       return PlayerOf(c.game.state().Mover().index);
     }},
    {"result",
     [](const QueryContext& c) -> Response { return ResultOf(c.game); }},
    {"reason", Reason},
    {"position",
     [](const QueryContext& c) -> Response {
       return c.game.state().Position();
     }},
    {"start",
     [](const QueryContext& c) -> Response { return c.game.state().Start(); }},
    {"board", DescribeBoard, " POSITION", true},
    {"moves",
     [](const QueryContext& c) -> Response {
       return ListOf(c.game.state().Moves(), c);
     }},
    {"inputs",
     [](const QueryContext& c) -> Response {
       return ListOf(c.game.state().Inputs(), c);
     }},
    {"effects", DescribeInputs},
    {"move", DescribeMove, " MOVE"},
    {"parse",
     [](const QueryContext& c) { return ParseFile(c.argument, c.language); },
     " JSON_STRING"},
    {"file",
     [](const QueryContext& c) { return WriteFile(c.game, c.argument); },
     " JSON_OBJECT"},
    {"record",
     [](const QueryContext& c) -> Response {
       return Dump(api::RecordFile(c.game));
     }},
});

}  // namespace

Response AnswerQuery(absl::string_view query, const api::Game& game,
                     Notation notation, base::Language language) {
  const std::vector<absl::string_view> words = SplitLine(query);
  const absl::string_view name = words.empty() ? "" : words.front();
  std::string names;
  for (const Query& known : kQueries) {
    absl::StrAppend(&names, names.empty() ? "" : ", ", known.name);
    if (known.name != name) continue;
    const absl::string_view argument = AsWritten(Words(words).subspan(1));
    if (argument.empty() != known.argument.empty() &&
        !known.argument_is_optional) {
      return Error("bad-query", name, known.argument);
    }
    return known.answer({game, notation, language, argument});
  }
  return Error("unknown-query", name, names);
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
