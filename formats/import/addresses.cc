// Web addresses that hold a position: the links of our own page, and those of
// Connect Four solvers.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "base/words.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"
#include "formats/text/moves/move_tree.h"

namespace vierer::importers {
namespace {

using Parameters = std::map<std::string, std::string>;

std::string PercentDecoded(absl::string_view text) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); ++i) {
    int code = 0;
    if (text[i] == '%' && i + 2 < text.size() &&
        absl::ascii_isxdigit(text[i + 1]) &&
        absl::SimpleHexAtoi(text.substr(i + 1, 2), &code)) {
      bytes += static_cast<char>(code);
      i += 2;
    } else {
      bytes += text[i] == '+' ? ' ' : text[i];
    }
  }
  return bytes;
}

// Those after "?" or "#". None, unless the whole line is an address.
Parameters ParametersOf(absl::string_view line) {
  Parameters parameters;
  const size_t start = line.find_first_of("?#");
  if (start == line.npos || !absl::StrContains(line, '=') ||
      line.find_first_of(" \t") != line.npos)
    return parameters;
  const std::optional<text::KeyedText> keyed = text::SplitAtKey(line);
  if (keyed ? !absl::StartsWith(keyed->value, "//")
            : line.find_first_of("/{(") == 0)
    return parameters;
  for (const absl::string_view pair : base::Words(line.substr(start), "?#&")) {
    const size_t equals = pair.find('=');
    if (equals != pair.npos)
      parameters.emplace(pair.substr(0, equals),
                         PercentDecoded(pair.substr(equals + 1)));
  }
  return parameters;
}

std::string WithoutComments(absl::string_view moves) {
  std::string rest;
  bool is_comment = false;
  for (const char letter : moves) {
    is_comment = is_comment || letter == '{';
    rest += is_comment ? ' ' : letter;
    is_comment = is_comment && letter != '}';
  }
  return rest;
}

// The moves that lead to the position shown. That is the one after move number
// `at` of the text, or else the end of the main line.
std::string PathToShown(absl::string_view moves, std::optional<int> at) {
  text::MoveTree tree;
  text::MoveTree::Node node = text::MoveTree::kStart;
  std::vector<text::MoveTree::Node> resume;
  const std::string spaced =
      absl::StrReplaceAll(WithoutComments(moves), {{"(", " ( "}, {")", " ) "}});
  int count = 0;
  for (const absl::string_view word : base::Words(spaced)) {
    if (count == at) break;
    if (word == "(") {
      resume.push_back(std::exchange(node, tree.Parent(node)));
    } else if (word != ")") {
      node = tree.After(node, word);
      ++count;
    } else if (!resume.empty()) {
      node = resume.back();
      resume.pop_back();
    }
  }
  std::vector<absl::string_view> path;
  for (; node != text::MoveTree::kStart; node = tree.Parent(node))
    path.emplace_back(tree.Move(node));
  return absl::StrJoin(path.rbegin(), path.rend(), " ");
}

}  // namespace

// docs/players/page.md has the fields.
std::optional<text::Entry> ReadPageLink(text::LineReader& lines) {
  Parameters link = ParametersOf(lines.Peek()->text);
  if (!link.contains("start")) return std::nullopt;
  const int64_t line = lines.Take().number;
  if (link["mode"] == "setup" && !link["draft"].empty()) {
    link = {{"start", link["draft"]},
            {"title", link["draft-title"]},
            {"goal", link["draft-goal"]}};
  }
  const std::string moves = text::Cleaned(link["moves"]);
  const std::string shown = PathToShown(moves, base::ParseCount(link["at"]));
  // The goal holds at the start, and the result at the end.
  if (!shown.empty()) link.erase("goal");
  if (shown != PathToShown(moves, std::nullopt)) link.erase("result");

  text::Entry entry;
  entry.Set(text::kFormat, line, "2");
  entry.Set(text::kMoves, line, "");
  entry.Set(text::kPosition, line,
            absl::StripAsciiWhitespace(text::Cleaned(link["start"])));
  std::vector<text::Key> keys = {text::kTitle, text::kGoal, text::kSeats,
                                 text::kResult};
  keys.insert(keys.end(), text::kTagKeys.begin(), text::kTagKeys.end());
  for (const text::Key& key : keys) {
    const std::string& value = link[absl::AsciiStrToLower(key.english)];
    if (!value.empty()) entry.Set(key, line, text::Cleaned(value));
  }
  // As a variation from the start, the link's moves are all checked and kept.
  if (moves != shown)
    entry.turns.push_back({line, absl::StrCat("(", moves, ")")});
  entry.turns.push_back({line, shown});
  return entry;
}

std::optional<text::Entry> ReadSolverAddress(text::LineReader& lines) {
  const Parameters parameters = ParametersOf(lines.Peek()->text);
  const auto moves = parameters.find("pos");
  if (moves == parameters.end() ||
      !std::ranges::all_of(moves->second, absl::ascii_isdigit))
    return std::nullopt;
  text::Entry entry;
  entry.Set(text::kPosition, lines.Take().number,
            moves->second.empty() ? "7/7/7/7/7/7 a 2" : moves->second);
  return entry;
}

}  // namespace vierer::importers
