#include "cli/play/console.h"

#include <editline/readline.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"
#include "base/environment.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/terminal.h"
#include "base/words.h"
#include "cli/errors.h"
#include "formats/text/lines.h"

namespace vierer::cli::play {
namespace {

// libedit's callbacks take no argument of ours.
std::vector<std::string>& Completions() {
  static std::vector<std::string> words;
  return words;
}

char* NthCompletion(const char* typed, int index) {
  for (const std::string& word : Completions()) {
    if (word.starts_with(typed) && index-- == 0) return strdup(word.c_str());
  }
  return nullptr;
}

char** Complete(const char* typed, int start, int /*end*/) {
  if (start > 0) return nullptr;  // libedit then offers file names.
  rl_attempted_completion_over = 1;
  return rl_completion_matches(typed, NthCompletion);
}

std::optional<std::string> ReadEdited(const std::string& prompt) {
  char* typed = readline(prompt.c_str());
  if (typed == nullptr) return std::nullopt;
  std::string line = typed;
  std::free(typed);
  if (!line.empty()) add_history(line.c_str());
  return line;
}

std::optional<std::string> ReadPlain(const std::string& prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  for (char byte = 0; std::cin.get(byte) && byte != '\n';) {
    line.push_back(byte);
    if (line.size() > text::kMaxLineBytes) {
      PrintError(base::Message("input-too-long"));
      return std::nullopt;
    }
  }
  if (line.empty() && !std::cin) return std::nullopt;
  // Echoes the line as a terminal would, so that the output shows the answers.
  if (!base::IsTerminal(base::Stream::kStdin))
    std::cout << base::Printable(absl::StripTrailingAsciiWhitespace(line))
              << '\n';
  return line;
}

}  // namespace

Console::Console(std::vector<std::string> commands)
    : is_terminal_(base::IsTerminal(base::Stream::kStdin) &&
                   base::IsTerminal(base::Stream::kStdout)),
      has_colour_(is_terminal_ && base::GetEnv("NO_COLOR").empty() &&
                  base::GetEnv("TERM") != "dumb") {
  if (!is_terminal_) return;
  // In the plain C locale, libedit would drop the umlaut of a name.
  const absl::string_view locale =
      absl::NullSafeStringView(std::setlocale(LC_CTYPE, ""));
  if (locale.empty() || locale == "C") std::setlocale(LC_CTYPE, "C.UTF-8");
  Completions() = std::move(commands);
  rl_attempted_completion_function = Complete;
}

std::optional<std::string> Console::Read(const std::string& prompt) {
  if (has_ended_) return std::nullopt;
  std::cout.flush();
  const std::string shown = base::Printable(prompt);
  std::optional<std::string> line =
      is_terminal_ ? ReadEdited(shown) : ReadPlain(shown);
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
