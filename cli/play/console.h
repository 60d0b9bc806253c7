// The conversation with the people at the keyboard, or with a pipe.

#ifndef VIERER_CLI_PLAY_CONSOLE_H_
#define VIERER_CLI_PLAY_CONSOLE_H_

#include <cstddef>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/printable.h"

namespace vierer::cli::play {

// On a terminal, lines can be edited, recalled and completed. Every question
// gives nothing once the input has ended, or somebody has typed "quit".
class Console {
 public:
  // Tab completes a line's first word from `commands`, and others as files.
  explicit Console(std::vector<std::string> commands);

  bool IsTerminal() const { return is_terminal_; }
  bool HasColour() const { return has_colour_; }
  bool HasEnded() const { return has_ended_; }

  // The next line, trimmed.
  std::optional<std::string> Read(const std::string& prompt);

  // Asks until `parse` takes the answer, and gives the value of its StatusOr.
  // Enter alone stands for `usual`.
  template <typename Parse>
  auto Ask(const std::string& question, const std::string& usual,
           const Parse& parse)
      -> std::optional<typename decltype(parse(usual))::value_type> {
    const std::string prompt =
        question + (usual.empty() ? " " : " [" + usual + "] ");
    while (const std::optional<std::string> line = Read(prompt)) {
      auto parsed = parse(line->empty() ? usual : *line);
      if (parsed.ok()) return *std::move(parsed);
      std::cout << base::Printable(parsed.status().message()) << '\n';
    }
    return std::nullopt;
  }

  // Lists `items` by number, and gives the index of the one that is chosen.
  std::optional<size_t> Choose(const std::string& question,
                               const std::vector<std::string>& items);
  // False if the input ends.
  bool Confirm(const std::string& question, bool usual);

 private:
  bool is_terminal_;
  bool has_colour_;
  bool has_ended_ = false;
};

void PrintNumbered(const std::vector<std::string>& items);

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_CONSOLE_H_
