// Checks that the numbers in a move list fit its turns, which shows where a
// turn was left out or repeated.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/status.h"

namespace vierer::text {

// Numbers count rounds of all players, or else single turns with one turn to
// each number. Below, `turns` is how many of the list's turns have been played.
class MoveNumbers {
 public:
  // A list from the game's usual start must count from 1.
  MoveNumbers(int players, int first_mover, bool from_start);

  // "12.", or "12..." for a number within a round.
  absl::Status Add(int number, bool within_round, int turns, bool in_main_line);
  // At the end of the list.
  absl::Status CheckLast(int turns) const;
  bool IsEmpty() const { return !last_number_; }

 private:
  // One way of counting that all numbers so far have fitted.
  struct Scheme {
    int turns_per_number = 1;
    int skipped = 0;  // Turns of the first round that came before the list.
    std::optional<int64_t> first_number;
  };

  std::vector<Scheme> schemes_;
  // These three are of the main line.
  std::optional<int> last_number_;
  int last_turns_ = 0;
  // Between two numbers, as when only lines have one.
  int longest_stretch_ = 0;
};

}  // namespace vierer::text
