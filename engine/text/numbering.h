// The numbers between the turns of a file. They decide nothing, but they show
// where a turn was left out.

#ifndef VIERER_ENGINE_TEXT_NUMBERING_H_
#define VIERER_ENGINE_TEXT_NUMBERING_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/text/lines.h"

namespace vierer::text {

struct Numeral {
  int64_t line = 0;
  int64_t turns_before = 0;
  int value = 0;
};

struct Numerals {
  std::vector<Numeral> moves;      // "12.", but not "12...".
  std::vector<Numeral> bracketed;  // "(12)".
};

// `count_turns` is given the text between two of them.
Numerals FindNumerals(const std::vector<Line>& turns,
                      const std::function<int(absl::string_view)>& count_turns);

// The numbers should count either rounds or single turns, from anywhere.
absl::Status CheckMoveNumbers(const std::vector<Numeral>& numbers, int players,
                              int first_mover);

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_NUMBERING_H_
