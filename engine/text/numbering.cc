#include "engine/text/numbering.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/words.h"

namespace vierer::text {

Numerals FindNumerals(
    const std::vector<Line>& turns,
    const std::function<int(absl::string_view)>& count_turns) {
  constexpr absl::string_view kDigits = "0123456789";
  Numerals found;
  int64_t counted = 0;
  for (const Line& line : turns) {
    const absl::string_view text = line.text;
    size_t done = 0;
    for (size_t begin = 0, end = 0;
         (begin = text.find_first_of(kDigits, end)) != text.npos;) {
      end = std::min(text.find_first_not_of(kDigits, begin), text.size());
      const char before = begin == 0 ? ' ' : text[begin - 1];
      // A dot at the very end is a full stop.
      const bool is_move = absl::ascii_isspace(before) &&
                           end + 1 < text.size() && text[end] == '.' &&
                           text[end + 1] != '.';
      if (!is_move && before != '(') continue;
      const std::optional<int> value =
          ParseCount(text.substr(begin, end - begin));
      if (!value) continue;
      counted += count_turns(text.substr(done, begin - done));
      done = begin;
      (is_move ? found.moves : found.bracketed)
          .push_back(
              {.line = line.number, .turns_before = counted, .value = *value});
    }
    counted += count_turns(text.substr(done));
  }
  return found;
}

absl::Status CheckMoveNumbers(const std::vector<Numeral>& numbers, int players,
                              int first_mover) {
  bool count_turns = true;
  bool count_rounds = true;
  for (size_t i = 1; i < numbers.size(); ++i) {
    const Numeral& last = numbers[i - 1];
    const Numeral& next = numbers[i];
    const int64_t turns = next.turns_before - last.turns_before;
    const int64_t step = int64_t{next.value} - last.value;
    const int64_t skipped = last.turns_before == 0 ? first_mover : 0;
    count_turns &= turns == step;
    count_rounds &=
        turns == step * players || turns + skipped == step * players;
    if (count_turns || count_rounds) continue;
    return AtLine(next.line,
                  Error("the move number ", next.value,
                        " does not fit the turns since number ", last.value,
                        "; is a turn left out, or a game's title?"));
  }
  return absl::OkStatus();
}

}  // namespace vierer::text
