// Prompts and answers, on a terminal or through a pipe.

#pragma once

#include <cstddef>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"

namespace vierer::cli::play {

// On a terminal, lines can be edited, recalled and completed. Every question
// returns nothing once the input has ended, or somebody has typed "quit".
class Console {
 public:
  // Tab completes the `commands`.
  explicit Console(std::vector<std::string> commands);

  bool IsTerminal() const { return is_terminal_; }
  bool HasColour() const { return has_colour_; }
  bool HasEnded() const { return has_ended_; }

  // The next line, trimmed.
  std::optional<std::string> Read(const std::string& prompt);

  // Asks until `parse` accepts the answer, and returns the value of its
  // StatusOr. Enter alone stands for `default_answer`.
  template <typename Parse>
  auto Ask(const std::string& question, const std::string& default_answer,
           const Parse& parse)
      -> std::optional<typename decltype(parse(default_answer))::value_type> {
    const std::string prompt =
        question +
        (default_answer.empty() ? " " : " [" + default_answer + "] ");
    while (const std::optional<std::string> line = Read(prompt)) {
      auto parsed = parse(line->empty() ? default_answer : *line);
      if (parsed.ok()) return *std::move(parsed);
      std::cout << base::UserText(parsed.status()) << '\n';
    }
    return std::nullopt;
  }

  // Lists `items` by number, and returns the index of the one that is chosen.
  // An item's entry in `names` may be typed in place of its number.
  std::optional<size_t> Choose(const std::string& question,
                               const std::vector<std::string>& items,
                               const std::vector<std::string>& names = {});
  // False if the input ends.
  bool Confirm(const std::string& question, bool default_answer);

 private:
  bool is_terminal_;
  bool has_colour_;
  bool has_ended_ = false;
};

}  // namespace vierer::cli::play
