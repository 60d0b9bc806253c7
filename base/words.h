// Comparing, splitting and quoting the words that people type.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::base {

// Lower case, with German letters spelled out: "Weiß" and "WEISS" agree.
std::string Fold(absl::string_view text);

// The pieces of `text` between any of the `separators`.
std::vector<absl::string_view> Words(absl::string_view text,
                                     absl::string_view separators = " \t");

// Whether `word` is among the blank-separated `choices`.
bool IsOneOf(absl::string_view word, absl::string_view choices);

// True if `text` is not empty, and has only these `characters`.
bool IsMadeOf(absl::string_view text, absl::string_view characters);

// The value of a word made of digits alone, if an int holds it.
std::optional<int> ParseCount(absl::string_view word);

// At most so many bytes of `text`, without half a UTF-8 character at the end.
absl::string_view Truncated(absl::string_view text, size_t bytes);

// `text`, or its start and "..." if it is long.
std::string Shortened(absl::string_view text);

// The same in quotation marks.
std::string Quote(absl::string_view text);

// "1 move", "2 moves".
std::string Counted(int count, absl::string_view noun);

// The Levenshtein distance.
int EditDistance(absl::string_view a, absl::string_view b);

}  // namespace vierer::base
