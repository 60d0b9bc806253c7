#include "formats/text/record.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/printable.h"
#include "base/words.h"
#include "formats/text/decoder.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::text {
namespace {

constexpr int kNewestFormat = 2;

std::string SeatsText(std::vector<std::string> seats, int players) {
  seats.resize(players);
  for (std::string& seat : seats) {
    seat = absl::StrReplaceAll(SafeValue(seat), {{",", ";"}});
    if (seat.empty()) seat = "?";
  }
  return absl::StrJoin(seats, ", ");
}

// Even the names of 255 seats then stay within a line's limit.
constexpr size_t kLongestValue = 1000;

std::string OptionalLine(const Key& key, absl::string_view value) {
  const std::string safe = SafeValue(value);
  return safe.empty() ? "" : KeyLine(key, safe);
}

std::string WriteTags(const Notes& notes) {
  std::string text;
  for (const Key& key : kTagKeys) {
    const auto tag = notes.tags.find(std::string(key.english));
    if (tag != notes.tags.end()) text += OptionalLine(key, tag->second);
  }
  return text;
}

std::string WriteAnnotatedMoves(const std::vector<std::string>& tokens) {
  constexpr size_t kWidth = 72;
  std::string text = absl::StrCat(kMoves.english, ":");
  const std::string indent(text.size(), ' ');
  size_t line_start = 0;
  for (const std::string& token : tokens) {
    for (const absl::string_view word : base::Words(token)) {
      const bool is_joined =
          token == ")" || (text.back() == '(' && word.data() == token.data());
      if (!is_joined && text.size() - line_start + word.size() > kWidth) {
        line_start = text.size();
        absl::StrAppend(&text, "\n", indent);
      }
      absl::StrAppend(&text, is_joined ? "" : " ", word);
    }
  }
  return text + "\n";
}

}  // namespace

absl::Status CheckFormat(absl::string_view value) {
  const int version = base::ParseCount(value).value_or(0);
  if (version == 0) return base::Error("bad-format", value, kNewestFormat);
  if (version <= kNewestFormat) return absl::OkStatus();
  return base::Error("record-too-new", version, kNewestFormat);
}

std::string SafeValue(absl::string_view text) {
  // The blanks keep it from looking like UTF-16, or like a character cut short.
  std::string safe =
      absl::StrCat(" ", base::Truncated(text, kLongestValue), " ");
  std::ranges::replace_if(safe, absl::ascii_iscntrl, ' ');
  absl::string_view bytes = safe;
  safe = base::Printable(Cleaned(Decoder().Decode(bytes).value_or(safe)));
  for (size_t slashes = 0; (slashes = FindComment(safe)) != safe.npos;)
    safe.insert(slashes + 1, " ");
  // It may have grown.
  return absl::StrJoin(
      base::Words(base::Truncated(absl::StripLeadingAsciiWhitespace(safe),
                                  kLongestValue)),
      " ");
}

std::vector<std::string> SplitNames(absl::string_view text) {
  std::vector<std::string> names;
  for (const absl::string_view name : absl::StrSplit(text, ',')) {
    names.push_back(SafeValue(name));
    if (names.back().empty()) return {};
  }
  return names;
}

std::string WriteTitleAndTags(const Metadata& metadata) {
  return OptionalLine(kTitle, metadata.title) + WriteTags(metadata.notes);
}

std::string WriteGoal(const Metadata& metadata) {
  return metadata.goal ? KeyLine(kGoal, GoalText(*metadata.goal)) : "";
}

std::string WriteMoves(const std::vector<std::string>& moves, size_t per_line) {
  if (moves.empty()) return "";
  std::string text = absl::StrCat(kMoves.english, ":");
  const std::string indent(text.size(), ' ');
  for (size_t i = 0; i < moves.size(); ++i) {
    if (i > 0 && i % per_line == 0) absl::StrAppend(&text, "\n", indent);
    absl::StrAppend(&text, " ", moves[i]);
  }
  return text + "\n";
}

std::string WriteRecord(const Metadata& metadata, const RecordParts& parts) {
  const Notes& notes = metadata.notes;
  const std::vector<std::string> tokens = metadata.tree.Tokens(parts.turns);
  const bool is_plain = tokens.size() == parts.turns.size();
  const std::string result = OptionalLine(kResult, notes.result);
  return absl::StrCat(
      KeyLine(kTitle, SafeValue(metadata.title)),
      KeyLine(kFormat, is_plain ? "1" : "2"), WriteTags(notes), parts.start,
      parts.turns.empty() && !is_plain ? WriteGoal(metadata) : "",
      notes.seats.empty()
          ? ""
          : KeyLine(kSeats, SeatsText(notes.seats, parts.players)),
      parts.result_fits || result.empty() ? "" : "// ", result,
      is_plain ? WriteMoves(tokens, parts.turns_per_line)
               : WriteAnnotatedMoves(tokens));
}

}  // namespace vierer::text
