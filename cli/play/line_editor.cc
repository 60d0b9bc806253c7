#include "cli/play/line_editor.h"

#ifdef VIERER_LIBEDIT
#include <editline/readline.h>
#endif

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/terminal.h"
#include "cli/errors.h"
#include "formats/text/lines.h"

namespace vierer::cli::play {

std::optional<std::string> ReadPlainLine(const std::string& prompt) {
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

#ifdef VIERER_LIBEDIT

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

}  // namespace

void StartLineEditor(std::vector<std::string> commands) {
  // In the plain C locale, libedit would drop the umlaut of a name.
  const absl::string_view locale =
      absl::NullSafeStringView(std::setlocale(LC_CTYPE, ""));
  if (locale.empty() || locale == "C") std::setlocale(LC_CTYPE, "C.UTF-8");
  Completions() = std::move(commands);
  rl_attempted_completion_function = Complete;
}

std::optional<std::string> ReadEditedLine(const std::string& prompt) {
  char* typed = readline(prompt.c_str());
  if (typed == nullptr) return std::nullopt;
  std::string line = typed;
  std::free(typed);
  if (!line.empty()) add_history(line.c_str());
  return line;
}

#else

void StartLineEditor(std::vector<std::string> /*commands*/) {}

std::optional<std::string> ReadEditedLine(const std::string& prompt) {
  return ReadPlainLine(prompt);
}

#endif

}  // namespace vierer::cli::play
