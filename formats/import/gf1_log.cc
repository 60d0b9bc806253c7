// GF1 writes the rules' name, the players, and then a line for each round:
//
//   12. d1-d5                      f4 e4 d3 c2 x(c2-f4) ; h1-h2
//
// A removal is the player's own pieces, x(FROM-TO) for the row, and the pieces
// captured. A semicolon joins it to its push.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turn_reader.h"
#include "formats/gipf/syntax.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"
#include "formats/text/moves/move_list.h"

namespace vierer::importers {
namespace {

gipf::Bits SpotOf(absl::string_view word) {
  const std::string lower = absl::AsciiStrToLower(word);
  absl::string_view rest = lower;
  const gipf::Bits spot = gipf::ConsumePoint(rest)
                              .value_or(gipf::MarkedPoint{.point = {-1, -1}})
                              .point.Mask();
  return rest.empty() ? spot : 0;
}

// The line that "x(c2-f4)" lies on. Empty for any other word.
gipf::Bits LineOfRow(absl::string_view word) {
  if (!absl::ConsumePrefix(&word, "x(") || !absl::ConsumeSuffix(&word, ")"))
    return 0;
  const std::vector<absl::string_view> ends = base::Words(word, "-");
  if (ends.size() != 2 || SpotOf(ends[0]) == 0) return 0;
  for (const gipf::Bits line :
       gipf::kLinesThrough[*gipf::Each(SpotOf(ends[0]))]) {
    if (ends[0] != ends[1] && (line & SpotOf(ends[1])) != 0) return line;
  }
  return 0;
}

// Takes one removal off `words`, and writes it in complete notation.
absl::StatusOr<std::string> TakeRemoval(
    std::span<const absl::string_view>& words) {
  const size_t row = std::ranges::find_if_not(words, SpotOf) - words.begin();
  const gipf::Bits line = row < words.size() ? LineOfRow(words[row]) : 0;
  if (line == 0) {
    return base::Error("gf1-bad-word", words[std::min(row, words.size() - 1)]);
  }
  std::vector<absl::string_view> pieces(words.begin(), words.begin() + row);
  gipf::Bits taken = 0;
  for (const absl::string_view piece : pieces) taken |= SpotOf(piece);
  if ((taken & ~line) != 0)
    return base::Error("gf1-pieces-off-line", words[row]);
  // The opponent's own removal may follow in the next column. Its pieces are on
  // another line, or follow a wider gap.
  const auto is_captured = [&](size_t i) {
    return (SpotOf(words[i]) & line & ~taken) != 0 &&
           words[i].data() == words[i - 1].data() + words[i - 1].size() + 1;
  };
  size_t end = row + 1;
  for (; end < words.size() && is_captured(end); ++end)
    pieces.push_back(words[end]);
  words = words.subspan(end);
  return "x" + absl::StrJoin(pieces, ",");
}

// The round in our notation.
absl::StatusOr<std::string> TranslateRound(absl::string_view line) {
  const std::vector<absl::string_view> all = base::Words(line);
  std::string round(all.front());
  for (auto words = std::span(all).subspan(1); !words.empty();) {
    const absl::string_view word = words.front();
    const bool is_push =
        absl::StrContains(word, '-') && !absl::StartsWith(word, "x");
    if (word != ";" && !round.ends_with(';')) round += ' ';
    if (word == ";" || is_push) {
      absl::StrAppend(&round, word);
      words = words.subspan(1);
      continue;
    }
    VIERER_TRY_ASSIGN(const std::string removal, TakeRemoval(words));
    round += removal;
  }
  return round;
}

// GF1 removes the opponent's row at once, so a log may end between a removal
// and its push. For us that removal is the start of the next turn.
void EndAtWholeTurn(gipf::Rules rules, text::Entry& entry) {
  text::Line& last = entry.turns.back();
  const size_t blank = last.text.rfind(' ');
  if (!last.text.ends_with(';') || blank == std::string::npos) return;
  const std::string removal = last.text.substr(blank + 1);
  last.text.resize(blank);
  std::vector<gipf::Position> history = {gipf::StartPosition(rules)};
  for (const text::Line& line : entry.turns) {
    if (!gipf::PlayTurns(line.text, history).ok())
      return;  // The reader will say why.
  }
  if (gipf::ReadTurn(history.back(), removal).ok()) {
    absl::StrAppend(&last.text, " ",
                    absl::StripSuffix(removal, ";"));  // It ends the game.
  } else if (const gipf::Removals ways = gipf::RemovalsOf(history.back());
             ways.size() != 1 || ways[0] == 0) {
    entry.Fail(last.number, base::Error("gf1-ends-inside-turn"));
  }
}

// The first line from `ahead` on that is not blank, within a few lines.
const text::Line* PeekText(text::LineReader& lines, size_t& ahead) {
  for (const size_t end = ahead + 4; ahead < end; ++ahead) {
    const text::Line* line = lines.Peek(ahead);
    if (line == nullptr || !line->text.empty()) return line;
  }
  return nullptr;
}

text::Line TakeText(text::LineReader& lines) {
  text::Line line;
  while (line.text.empty() && lines.Peek() != nullptr) line = lines.Take();
  return line;
}

bool IsFirstRound(const text::Line* line) {
  if (line == nullptr) return false;
  const std::vector<absl::string_view> words = base::Words(line->text);
  return words[0] == "01." &&
         (words.size() == 1 || absl::StrContains(words[1], '-'));
}

// White's name is padded, or else cut, to 37 bytes.
std::string SeatsOf(std::string names) {
  constexpr size_t kNameWidth = 37;
  std::ranges::replace(names, ',', ';');
  size_t gap = std::min(names.find("  "), names.find('\t'));
  if (gap == names.npos)
    gap = names.find(' ', names.size() > kNameWidth ? kNameWidth - 4 : 0);
  return gap == names.npos ? names + ", ?" : names.insert(gap, ",");
}

}  // namespace

std::optional<text::Entry> ReadGf1Log(text::LineReader& lines) {
  const text::Line first = lines.Peek()->text.size() <= sizeof("tournament")
                               ? *lines.Peek()
                               : text::Line();
  if (!base::IsOneOf(first.text, "basic standard tournament"))
    return std::nullopt;
  text::Entry entry;
  entry.Set(gipf::kRules, first.number, first.text);
  size_t ahead = 1;
  if (const text::Line* names = PeekText(lines, ahead);
      names != nullptr && !IsFirstRound(names)) {
    entry.Set(text::kSeats, names->number, SeatsOf(names->text));
    ++ahead;
  }
  if (!IsFirstRound(PeekText(lines, ahead))) return std::nullopt;
  for (; ahead > 0 && lines.Peek() != nullptr; --ahead) lines.Take();
  for (const text::Line* next; (next = PeekText(lines, ahead)) != nullptr &&
                               text::LeadingMoveNumber(next->text);
       ahead = 0) {
    const text::Line line = TakeText(lines);
    if (line.text.empty()) break;
    const absl::StatusOr<std::string> round =
        TranslateRound(text::WithoutComment(line.text));
    if (!round.ok()) entry.Fail(line.number, round.status());
    entry.turns.push_back({line.number, round.value_or("")});
  }
  if (!entry.turns.empty())
    EndAtWholeTurn(*gipf::ParseRules(first.text), entry);
  ahead = 0;
  if (const text::Line* next = PeekText(lines, ahead);
      next != nullptr && text::EndsGame(next->text) &&
      text::ContinuesMoveList(next->text)) {
    entry.turns.push_back(TakeText(lines));
  }
  return entry;
}

}  // namespace vierer::importers
