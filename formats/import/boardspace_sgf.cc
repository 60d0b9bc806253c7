// Boardspace saves each click of a game as a property of an SGF node:
//
//   (; GM[23] SU[gipf-standard] P0[id "Anna"] P1[id "Bo"]
//    ; P0[0 Start P0] ; P0[1 Dropb E 1] ; P0[2 Dropb E 2] ; P0[3 Done] )

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/game.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"
#include "formats/gipf/syntax.h"
#include "formats/import/boardspace_game.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::importers {
namespace {

struct Property {
  int64_t line = 0;
  std::string name;
  std::string value;
};

// Takes the lines of one game, up to its closing bracket.
std::vector<Property> TakeProperties(text::LineReader& lines,
                                     text::Entry& entry) {
  std::vector<Property> properties;
  std::string name;
  int depth = 0;
  bool in_value = false;
  do {
    if (lines.Peek() == nullptr) {
      entry.Fail(entry.line, base::Error("sgf-cut-off"));
      break;
    }
    const text::Line line = lines.Take();
    bool is_escaped = false;
    for (const char sign : line.text + " ") {
      if (in_value) {
        const bool is_literal =
            std::exchange(is_escaped, !is_escaped && sign == '\\');
        in_value = is_literal || sign != ']';
        if (in_value && !is_escaped) properties.back().value += sign;
      } else if (sign == '[') {
        in_value = true;
        properties.push_back({line.number, std::exchange(name, ""), ""});
      } else if (sign == '(' || sign == ')') {
        depth += sign == '(' ? 1 : -1;
        if (sign == '(' && !properties.empty())
          entry.Fail(line.number, base::Error("sgf-variations"));
      } else if (absl::ascii_isalnum(sign)) {
        name += sign;
      }
    }
    if (!name.empty())
      entry.Fail(line.number,
                 base::Error("sgf-bad-property", std::exchange(name, "")));
  } while (depth > 0 || in_value);
  return properties;
}

absl::StatusOr<gipf::Rules> RulesOfSetUp(absl::string_view set_up) {
  const std::string game =
      absl::AsciiStrToLower(set_up.substr(0, set_up.find(' ')));
  if (game == "gipf") return gipf::Rules::kBasic;
  if (game == "gipf-standard") return gipf::Rules::kStandard;
  if (game == "gipf-tournament") return gipf::Rules::kTournament;
  return base::Error("sgf-not-gipf");
}

void Translate(const std::vector<Property>& properties, gipf::Rules rules,
               text::Entry& entry) {
  std::array<std::string, 2> seats = {"?", "?"};
  BoardspaceGame game(rules);
  for (const auto& [line, name, value] : properties) {
    if (name == "DT") entry.Set(text::kTagKeys[0], line, value);
    if (name == "GN") entry.Set(text::kTitle, line, value);
    if (name == "RE") entry.Set(text::kResult, line, value);
    std::vector<absl::string_view> words = base::Words(value);
    if ((name != "P0" && name != "P1") || words.empty()) continue;
    if (base::ParseCount(words[0])) words.erase(words.begin());
    const Player player = name == "P0" ? gipf::kWhite : gipf::kBlack;
    const std::string action =
        words.empty() ? "" : absl::AsciiStrToLower(words[0]);
    if (action == "id" && words.size() > 1) {
      seats[player] = absl::StrReplaceAll(
          absl::StrJoin(words.begin() + 1, words.end(), " "),
          {{"\"", ""}, {",", ";"}});
    } else if (!base::IsOneOf(action, "id time ranking")) {
      const absl::Status done = game.Do(
          player, action, std::span(words).subspan(words.empty() ? 0 : 1));
      if (!done.ok())
        return entry.Fail(
            line,
            base::At(base::Message("quoted", base::Shortened(value)), done));
    }
  }
  if (const absl::Status ended = game.Finish(); !ended.ok())
    entry.Fail(properties.back().line, ended);
  entry.turns = {{entry.line, game.MoveList()}};
  if (seats[0] != "?" || seats[1] != "?")
    entry.Set(text::kSeats, entry.line, absl::StrJoin(seats, ", "));
}

}  // namespace

std::optional<text::Entry> ReadBoardspaceSgf(text::LineReader& lines) {
  const std::string& first = lines.Peek()->text;
  if (!absl::StartsWith(first, "(;") && !absl::StartsWith(first, "( ;"))
    return std::nullopt;
  text::Entry entry = {.line = lines.Peek()->number};
  const std::vector<Property> properties = TakeProperties(lines, entry);
  const auto set_up = std::ranges::find(properties, "SU", &Property::name);
  const absl::StatusOr<gipf::Rules> rules =
      RulesOfSetUp(set_up == properties.end() ? "" : set_up->value);
  if (!rules.ok()) entry.Fail(entry.line, rules.status());
  if (!entry.error.ok()) return entry;
  entry.Set(gipf::kRules, entry.line, gipf::RulesName(*rules));
  Translate(properties, *rules, entry);
  return entry;
}

}  // namespace vierer::importers
