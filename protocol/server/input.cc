#include "protocol/server/input.h"

#include <algorithm>
#include <limits>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"
#include "base/words.h"

namespace vierer::protocol {

std::optional<std::string> ReadLine(std::istream& bytes) {
  std::string line;
  for (char byte = 0; bytes.get(byte);) {
    if (byte == '\n') return line;
    line.push_back(byte);
    if (line.size() > kLongestLine) {
      bytes.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      return line;
    }
  }
  if (line.empty()) return std::nullopt;
  return line;
}

std::vector<absl::string_view> SplitLine(absl::string_view line) {
  absl::ConsumePrefix(&line, "\uFEFF");  // Windows' shells send this mark.
  return base::Words(line, " \t\r\n\v\f");
}

Words FromFirstCommand(Words words) {
  const auto command = std::ranges::find_first_of(words, kCommands);
  return command == words.end() ? words : Words(command, words.end());
}

absl::string_view AsWritten(Words words) {
  if (words.empty()) return "";
  const char* const first = words.front().data();
  return {first, (words.back().data() - first) + words.back().size()};
}

Words TakeUntil(absl::string_view mark, Words& words) {
  const Words taken(words.begin(), std::ranges::find(words, mark));
  words = words.subspan(std::min(taken.size() + 1, words.size()));
  return taken;
}

std::optional<int64_t> ParseWhole(absl::string_view word) {
  const bool negative = absl::ConsumePrefix(&word, "-");
  if (!negative) absl::ConsumePrefix(&word, "+");
  if (word.empty() || !std::ranges::all_of(word, absl::ascii_isdigit)) {
    return std::nullopt;
  }
  int64_t size = 0;
  if (!absl::SimpleAtoi(word, &size))
    size = std::numeric_limits<int64_t>::max();
  return negative ? -size : size;
}

}  // namespace vierer::protocol
