#include "formats/ng/digit_line.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/board.h"

namespace vierer::ng {
namespace {

constexpr absl::string_view kBetweenNumbers = " \t,;";
constexpr int kClassicCells = kClassicSize.width * kClassicSize.height;

bool IsPossibleScore(absl::string_view word, int stones) {
  constexpr int kHighest = 18;
  int score = 0;
  return word.size() <= 3 && absl::SimpleAtoi(word, &score) &&
         (word[0] != '0' || word == "0") &&
         std::abs(score) <=
             std::min(kHighest, (kClassicCells + 2 - stones) / 2);
}

}  // namespace

bool IsListOfDigits(absl::string_view line) {
  const std::vector<absl::string_view> words =
      base::Words(line, kBetweenNumbers);
  const auto is_digit = [](absl::string_view word) {
    return word.size() == 1 && absl::ascii_isdigit(word[0]);
  };
  return words.size() >= 2 && std::ranges::all_of(words, is_digit);
}

bool IsListOfColumns(absl::string_view line) {
  if (!IsListOfDigits(line)) return false;
  const std::vector<absl::string_view> words =
      base::Words(line, kBetweenNumbers);
  // After one stone, the score is 2 for the edge column and one less for each
  // step towards the middle. So "7 2" is a line of Pons' sets, and "4 4" is
  // not.
  return words.size() > 2 ||
         words[1][0] - '0' != std::abs(words[0][0] - '4') - 1;
}

absl::StatusOr<absl::string_view> WithoutScores(absl::string_view line) {
  const std::vector<absl::string_view> words =
      base::Words(line, kBetweenNumbers);
  if (words.size() < 2 || !std::ranges::all_of(words[0], absl::ascii_isdigit) ||
      (words.size() >= 3 &&
       line.find_first_of("abcdefghijklmnopqrstuvwxyz(") != line.npos)) {
    return line;
  }
  const bool is_for_each_column = words.size() == 1 + kClassicSize.width;
  const auto is_score = [&](absl::string_view word) {
    // Programs mark a full column in these ways.
    return IsPossibleScore(word, words[0].size()) ||
           (is_for_each_column && base::IsOneOf(word, "- -1000 100"));
  };
  if ((words.size() == 2 || is_for_each_column) &&
      std::all_of(words.begin() + 1, words.end(), is_score))
    return words[0];
  return base::Error("bad-scores", words[0]);
}

}  // namespace vierer::ng
