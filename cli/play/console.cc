#include "cli/play/console.h"

#include <algorithm>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/environment.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/terminal.h"
#include "base/words.h"
#include "cli/play/line_editor.h"

namespace vierer::cli::play {

Console::Console(std::vector<std::string> commands)
    : is_terminal_(base::IsTerminal(base::Stream::kStdin) &&
                   base::IsTerminal(base::Stream::kStdout)),
      has_colour_(is_terminal_ && base::GetEnv("NO_COLOR").empty() &&
                  base::GetEnv("TERM") != "dumb") {
  if (is_terminal_) StartLineEditor(std::move(commands));
}

std::optional<std::string> Console::Read(const std::string& prompt) {
  if (has_ended_) return std::nullopt;
  std::cout.flush();
  const std::string shown = base::Printable(prompt);
  std::optional<std::string> line =
      is_terminal_ ? ReadEditedLine(shown) : ReadPlainLine(shown);
  if (line) {
    absl::StripAsciiWhitespace(&*line);
    if (!base::IsOneOf(base::Fold(*line), "quit exit q")) return line;
  } else {
    std::cout << '\n';
  }
  has_ended_ = true;
  return std::nullopt;
}

std::optional<size_t> Console::Choose(const std::string& question,
                                      const std::vector<std::string>& items,
                                      const std::vector<std::string>& names) {
  std::cout << question << '\n';
  for (size_t i = 0; i < items.size(); ++i) {
    std::cout << absl::StrFormat("%3d  %s\n", i + 1, items[i]);
  }
  const auto parse = [&](const std::string& answer) -> absl::StatusOr<size_t> {
    const size_t number = base::ParseCount(answer).value_or(0);
    if (number >= 1 && number <= items.size()) return number - 1;
    const auto named = std::ranges::find(names, base::Fold(answer));
    if (named != names.end()) return named - names.begin();
    return base::Error("type-number-up-to", items.size());
  };
  return Ask("Your choice:", "1", parse);
}

bool Console::Confirm(const std::string& question, bool default_answer) {
  const auto parse = [](const std::string& answer) -> absl::StatusOr<bool> {
    const std::string word = base::Fold(answer);
    if (base::IsOneOf(word, "y yes j ja")) return true;
    if (base::IsOneOf(word, "n no nein")) return false;
    return base::Error("type-yes-or-no");
  };
  return Ask(question, default_answer ? "yes" : "no", parse).value_or(false);
}

}  // namespace vierer::cli::play
