#include "engine/text/words.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"

namespace vierer::text {

std::string Fold(absl::string_view text) {
  return absl::StrReplaceAll(absl::AsciiStrToLower(text),
                             {{"ä", "ae"},
                              {"Ä", "ae"},
                              {"ö", "oe"},
                              {"Ö", "oe"},
                              {"ü", "ue"},
                              {"Ü", "ue"},
                              {"ß", "ss"},
                              {"ẞ", "ss"},
                              {"\u0308", "e"}});  // An umlaut's dots alone.
}

std::vector<absl::string_view> Words(absl::string_view text,
                                     absl::string_view separators) {
  return absl::StrSplit(text, absl::ByAnyChar(separators), absl::SkipEmpty());
}

bool IsOneOf(absl::string_view word, absl::string_view choices) {
  return std::ranges::count(Words(choices), word) > 0;
}

std::optional<int> ParseCount(absl::string_view word) {
  int count = 0;
  if (std::ranges::all_of(word, absl::ascii_isdigit) &&
      absl::SimpleAtoi(word, &count)) {
    return count;
  }
  return std::nullopt;
}

std::string Quote(absl::string_view text) {
  size_t length = 60;
  if (text.size() <= length) return absl::StrCat("\"", text, "\"");
  // Cut between UTF-8 characters, not inside one.
  while (length > 0 && (text[length] & 0xc0) == 0x80) --length;
  return absl::StrCat("\"", text.substr(0, length), "...\"");
}

std::string Counted(int count, absl::string_view noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

bool SaysNothing(absl::string_view line) {
  return std::ranges::none_of(line, absl::ascii_isalnum);
}

bool MayBeHeading(absl::string_view line) {
  int letters = 0;
  for (const char c : line) {
    letters =
        absl::ascii_isalpha(c) || !absl::ascii_isascii(c) ? letters + 1 : 0;
    if (letters == 4) return true;
  }
  return SaysNothing(line) ||
         (std::ranges::none_of(line, absl::ascii_isalpha) &&
          Words(line, "./-").size() == 3);
}

int EditDistance(absl::string_view a, absl::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (size_t i = 0; i < b.size(); ++i) {
      const int best = std::min(
          {row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
      diagonal = std::exchange(row[i + 1], best);
    }
  }
  return row.back();
}

}  // namespace vierer::text
