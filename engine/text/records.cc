#include "engine/text/records.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/words.h"

namespace vierer::text {
namespace {

absl::Status CheckFormat(absl::string_view value) {
  const int version = ParseCount(value).value_or(0);
  if (version == 0) {
    return Error(Quote(value), " is no version of the record format; write ",
                 "\"Format: ", kFormatVersion, "\"");
  }
  if (version <= kFormatVersion) return absl::OkStatus();
  return Error("this record has format ", version, ", and this vierer reads ",
               "up to format ", kFormatVersion, "; use a newer vierer");
}

std::string Tidied(absl::string_view text) {
  return absl::StrJoin(Words(text), " ");
}

absl::StatusOr<std::vector<std::string>> ParseSeats(absl::string_view text,
                                                    int players) {
  std::vector<std::string> seats;
  if (text.empty()) return seats;
  for (const absl::string_view seat : absl::StrSplit(text, ',')) {
    seats.push_back(Tidied(seat));
  }
  if (std::ssize(seats) == players && std::ranges::count(seats, "") == 0) {
    return seats;
  }
  return Error(Quote(text), " does not name ", Counted(players, "seat"),
               "; write one name for each player, with commas between");
}

std::string SeatsText(std::vector<std::string> seats, int players) {
  seats.resize(players);
  for (std::string& seat : seats) {
    seat = absl::StrReplaceAll(SafeValue(seat), {{",", ";"}});
    if (seat.empty()) seat = "?";
  }
  return absl::StrJoin(seats, ", ");
}

// Even the names of 255 seats then stay within a line's limit.
absl::string_view Shortened(absl::string_view text) {
  size_t length = std::min<size_t>(text.size(), 1000);
  while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) {
    --length;
  }
  return text.substr(0, length);
}

}  // namespace

absl::StatusOr<Fields> ReadRecordFields(absl::Span<const Line> lines,
                                        absl::Span<const Key> keys) {
  for (const Line& line : lines) {
    const std::optional<KeyedText> keyed = SplitAtKey(line.text);
    if (keyed && !keyed->value.empty() && kFormat.IsNamed(keyed->name)) {
      VIERER_TRY(AtLine(line.number, CheckFormat(keyed->value)));
    }
  }
  return Fields::Read(lines, keys, kRecordKeys);
}

absl::Status ReadNotes(const Fields& fields, int players, Notes& notes) {
  const auto parse = [&](absl::string_view text) {
    return ParseSeats(text, players);
  };
  VIERER_TRY(fields.Assign(kSeats, parse, notes.seats));
  if (const Field* result = fields.Find(kResult)) {
    notes.result = Tidied(result->value);
  }
  return absl::OkStatus();
}

std::string SafeValue(absl::string_view text) {
  // The blank keeps it from looking like UTF-16.
  std::string safe = absl::StrCat(" ", Shortened(text));
  std::ranges::replace_if(safe, absl::ascii_iscntrl, ' ');
  std::istringstream bytes(safe);
  if (const auto line = LineReader(bytes).Next(); line && line->ok()) {
    safe = (*line)->text;
  } else {
    std::ranges::replace_if(
        safe, [](char c) { return !absl::ascii_isascii(c); }, '?');
  }
  while (absl::StrReplaceAll({{"//", "/ /"}}, &safe) > 0) {
  }
  // It may have grown.
  return Tidied(Shortened(absl::StripLeadingAsciiWhitespace(safe)));
}

std::string WriteRecord(absl::string_view title, absl::string_view start,
                        const Notes& notes, int players,
                        absl::string_view moves) {
  const std::string result = SafeValue(notes.result);
  return absl::StrCat(KeyLine(kTitle, SafeValue(title)),
                      KeyLine(kFormat, absl::StrCat(kFormatVersion)), start,
                      notes.seats.empty()
                          ? ""
                          : KeyLine(kSeats, SeatsText(notes.seats, players)),
                      result.empty() ? "" : KeyLine(kResult, result), moves);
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

}  // namespace vierer::text
