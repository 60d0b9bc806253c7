#include "protocol/server/queries.h"

#include <functional>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/open.h"
#include "api/turn.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/words.h"
#include "protocol/json.h"
#include "protocol/rating_json.h"
#include "protocol/server/files.h"
#include "protocol/server/input.h"

namespace vierer::protocol {
namespace {

using base::Error;
using Response = absl::StatusOr<std::string>;

struct QueryContext {
  const api::Game& game;
  const api::State& state;  // The game's.
  PictureUpload& picture;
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
  return moves.empty() || context.state.Verdict()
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
               {"piece", effects.piece},
               {"reserve", effects.reserve}});
  return json;
}

Response DescribeMove(const QueryContext& context) {
  VIERER_TRY_ASSIGN(const api::Turn turn,
                    context.state.ParseTurn(context.argument));
  return Dump(WithEffects({{"move", Spell(turn.move, context.notation)},
                           {"position", turn.move.position}},
                          turn));
}

Response DescribeInputs(const QueryContext& context) {
  Json json = Json::array();
  if (context.state.Verdict()) return Dump(json);
  for (const api::MoveInput& input : context.state.MoveInputs()) {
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
                        ? api::BoardOf(context.state)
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
  const std::optional<api::Ending> ending = context.state.Verdict();
  return ending ? base::Text(ending->reason, context.language) : "none";
}

struct Query {
  absl::string_view name;
  std::function<Response(const QueryContext&)> answer;
  absl::string_view argument = "";
  bool argument_is_optional = false;
};

std::vector<Query> AllQueries() {
  return {
      {"p1turn", [](auto& c) { return BoolText(c.state.Mover().index == 0); }},
      {"gameover",
       [](auto& c) { return BoolText(c.state.Verdict().has_value()); }},
      {"turn", [](auto& c) { return PlayerOf(c.state.Mover().index); }},
      {"result", [](auto& c) { return ResultOf(c.game); }},
      {"reason", Reason},
      {"position", [](auto& c) { return c.state.Position(); }},
      {"start", [](auto& c) { return c.state.Start(); }},
      {"board", DescribeBoard, " POSITION", true},
      {"moves", [](auto& c) { return ListOf(c.state.Moves(), c); }},
      {"inputs", [](auto& c) { return ListOf(c.state.Inputs(), c); }},
      {"effects", DescribeInputs},
      {"move", DescribeMove, " MOVE"},
      {"parse", [](auto& c) { return ParseFile(c.argument, c.language); },
       " JSON_STRING"},
      {"file", [](auto& c) { return WriteFile(c.game, c.argument); },
       " JSON_OBJECT"},
      {"scan", [](auto& c) { return c.picture.Scan(c.argument); }, " CORNERS",
       true},
      {"record", [](auto& c) { return Dump(api::RecordFile(c.game)); }},
      {"rating", [](auto& c) { return AnswerRating(c.state, c.argument); },
       " JSON_OBJECT"},
  };
}

}  // namespace

Response AnswerQuery(absl::string_view query, const api::Game& game,
                     Notation notation, base::Language language,
                     PictureUpload picture) {
  const std::vector<absl::string_view> words = SplitLine(query);
  const absl::string_view name = words.empty() ? "" : words.front();
  std::string names;
  for (const Query& known : AllQueries()) {
    absl::StrAppend(&names, names.empty() ? "" : ", ", known.name);
    if (known.name != name) continue;
    const absl::string_view argument = AsWritten(Words(words).subspan(1));
    if (argument.empty() != known.argument.empty() &&
        !known.argument_is_optional) {
      return Error("bad-query", name, known.argument);
    }
    return known.answer(
        {game, game.state(), picture, notation, language, argument});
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
