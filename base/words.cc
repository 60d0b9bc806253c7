#include "base/words.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace vierer::base {

std::string Fold(absl::string_view text) {
  std::string lower = absl::AsciiStrToLower(text);
  if (std::ranges::all_of(lower, absl::ascii_isascii)) return lower;
  return absl::StrReplaceAll(lower,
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
  for (const absl::string_view choice : absl::StrSplit(choices, ' ')) {
    if (choice == word) return true;
  }
  return false;
}

bool IsMadeOf(absl::string_view text, absl::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == text.npos;
}

std::optional<int> ParseCount(absl::string_view word) {
  int count = 0;
  if (std::ranges::all_of(word, absl::ascii_isdigit) &&
      absl::SimpleAtoi(word, &count)) {
    return count;
  }
  return std::nullopt;
}

absl::string_view Truncated(absl::string_view text, size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80)
    --bytes;
  return text.substr(0, bytes);
}

std::string Shortened(absl::string_view text) {
  const absl::string_view start = Truncated(text, 60);
  return absl::StrCat(start, start.size() < text.size() ? "..." : "");
}

std::string Quote(absl::string_view text) {
  return absl::StrCat("\"", Shortened(text), "\"");
}

std::string Counted(int count, absl::string_view noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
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

}  // namespace vierer::base
