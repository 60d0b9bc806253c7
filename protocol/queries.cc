#include "protocol/queries.h"

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "api/game.h"
#include "api/open.h"
#include "api/turn.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"
#include "protocol/input.h"
#include "protocol/json.h"
#include "protocol/options.h"

namespace vierer::protocol {
namespace {

using text::Error;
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
  const std::optional<api::Ending> ending = game.Verdict();
  if (!ending) return "none";
  return ending->winner ? PlayerOf(*ending->winner) + "win" : "draw";
}

std::string ListOf(const std::vector<api::Move>& moves, const Asked& asked) {
  return moves.empty() || asked.game.Verdict() ? "none"
                                               : Spell(moves, asked.notation);
}

Json PiecesJson(const std::vector<api::Piece>& pieces) {
  Json json = Json::array();
  for (const api::Piece& piece : pieces) {
    json.push_back({{"place", piece.place}, {"piece", piece.letter}});
  }
  return json;
}

Response DescribeMove(const Asked& asked) {
  const absl::StatusOr<api::Turn> turn = asked.game.Describe(asked.argument);
  VIERER_TRY(turn.status());
  const api::Effects& effects = turn->effects;
  Json shifted = Json::array();
  for (const api::Shift& shift : effects.shifted) {
    shifted.push_back({{"from", shift.from}, {"to", shift.to}});
  }
  return Dump({{"move", Spell(turn->move, asked.notation)},
               {"position", turn->move.position},
               {"mover", PlayerOf(turn->mover)},
               {"taken_before", PiecesJson(effects.taken_before)},
               {"path", effects.path},
               {"shifted", shifted},
               {"taken_after", PiecesJson(effects.taken_after)},
               {"winning_line", effects.winning_line}});
}

Json GameJson(const api::Game& game) {
  Json json = {{"position", game.Position()}, {"start", game.Start()}};
  if (!game.Title().empty()) json["title"] = game.Title();
  if (const std::optional<int> goal = game.Goal()) json["goal"] = *goal;
  const api::Notes notes = game.GetNotes();
  if (!notes.seats.empty()) json["seats"] = notes.seats;
  if (!notes.result.empty()) json["result"] = notes.result;
  json["moves"] = game.TurnNames();
  return json;
}

Response ParseFile(const Asked& asked) {
  constexpr size_t kMostEntries = 10'000;
  const Json file = absl::StartsWith(asked.argument, "\"")
                        ? Json::parse(asked.argument, nullptr, false)
                        : Json();
  if (!file.is_string()) {
    return Error("write the file's text as one JSON string, in quotes");
  }
  std::istringstream bytes(file.get<std::string>());
  api::FileReader reader(bytes);
  Json entries = Json::array();
  while (const std::optional<api::Opened> game = reader.Next()) {
    if (entries.size() == kMostEntries) {
      return Error("there are more than ", kMostEntries,
                   " entries; send the file in parts");
    }
    entries.push_back(
        game->ok() ? GameJson(***game)
                   : Json{{"error", std::string(game->status().message())}});
  }
  if (entries.size() == 1 && entries[0].contains("error")) {
    return Error(entries[0]["error"].get<std::string>());
  }
  return Dump(entries);
}

struct Query {
  absl::string_view name;
  Response (*answer)(const Asked&);
  absl::string_view argument = "";
};

constexpr auto kQueries = std::to_array<Query>({
    {"p1turn",
     [](const Asked& a) -> Response {
       return Truth(a.game.Mover().index == 0);
     }},
    {"gameover",
     [](const Asked& a) -> Response {
       return Truth(a.game.Verdict().has_value());
     }},
    {"turn",
     [](const Asked& a) -> Response { return PlayerOf(a.game.Mover()); }},
    {"result", [](const Asked& a) -> Response { return ResultOf(a.game); }},
    {"position", [](const Asked& a) -> Response { return a.game.Position(); }},
    {"start", [](const Asked& a) -> Response { return a.game.Start(); }},
    {"moves",
     [](const Asked& a) -> Response { return ListOf(a.game.Moves(), a); }},
    {"inputs",
     [](const Asked& a) -> Response { return ListOf(a.game.Inputs(), a); }},
    {"move", DescribeMove, " MOVE"},
    {"parse", ParseFile, " JSON_STRING"},
    {"record",
     [](const Asked& a) -> Response { return Dump(a.game.Record()); }},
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
  return Error("unknown query ", text::Quote(name), "; choose from ", names);
}

std::vector<std::string> Drawing(const api::Game& game) {
  const std::string picture = game.Picture();
  std::vector<std::string> lines =
      absl::StrSplit(absl::StripSuffix(picture, "\n"), '\n');
  lines.push_back("Position: " + game.Position());
  if (const std::optional<api::Ending> ending = game.Verdict()) {
    lines.push_back(
        absl::StrCat("Result: ", ResultOf(game), " (", ending->reason, ")"));
  }
  return lines;
}

}  // namespace vierer::protocol
