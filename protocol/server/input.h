// The client's bytes as lines, and a line as words and numbers.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::protocol {

inline constexpr size_t kLongestLine = size_t{4} << 20;

inline constexpr auto kCommands = std::to_array<absl::string_view>(
    {"uci", "ugi", "isready", "ucinewgame", "uginewgame", "setoption",
     "position", "go", "stop", "ponderhit", "query", "d", "debug", "register",
     "quit", "picture"});

// The next line, or nothing at the end. A line that is too long is cut, but
// stays longer than the limit.
std::optional<std::string> ReadLine(std::istream& bytes);

// Words of one line, which they point into.
using Words = std::span<const absl::string_view>;

std::vector<absl::string_view> SplitLine(absl::string_view line);
// The words from the first command on, since UCI says to skip unknown words.
// All of them if none is a command.
Words FromFirstCommand(Words words);
// From the first word to the last, with the blanks as they were.
absl::string_view AsWritten(Words words);
// Takes off the words before `mark` and returns them. The mark goes too.
Words TakeUntil(absl::string_view mark, Words& words);

// The words that a command has skipped, so that the client can be told.
using Skipped = std::vector<absl::string_view>;

// A whole number of any size. One that does not fit becomes the nearest that
// does.
std::optional<int64_t> ParseWhole(absl::string_view word);

}  // namespace vierer::protocol
