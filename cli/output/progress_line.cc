#include "cli/output/progress_line.h"

#include <chrono>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "base/terminal.h"
#include "cli/output/phrases.h"

namespace vierer::cli {

ProgressLine::ProgressLine()
    : on_terminal_(base::IsTerminal(base::Stream::kStderr)) {}

ProgressLine::~ProgressLine() {
  if (width_ == 0) return;
  width_ += 2;  // The terminal may have echoed "^C".
  Overwrite("");
  std::cerr << '\r';
}

void ProgressLine::Update(const api::Progress& progress) {
  constexpr std::chrono::milliseconds kPause(200);
  if (!on_terminal_ || api::Clock::now() < drawn_ + kPause) return;
  drawn_ = api::Clock::now();
  std::string text = progress.keys
                         ? "Which moves are keys? "
                         : absl::StrCat(progress.loss ? "Loss" : "Win", " in ",
                                        progress.moves, "? ");
  if (progress.first_moves > 0) {
    absl::StrAppend(&text, progress.decided, " of ", progress.first_moves,
                    " first moves done; ");
  }
  Overwrite(text + Effort(Seconds(), progress.nodes));
}

void ProgressLine::Show(const std::string& text) {
  if (on_terminal_) Overwrite(text);
}

double ProgressLine::Seconds() const {
  return std::chrono::duration<double>(api::Clock::now() - start_).count();
}

void ProgressLine::Overwrite(const std::string& text) {
  std::string line = absl::StrFormat("%-*s", static_cast<int>(width_), text);
  // A line that wraps could not be overwritten.
  if (const auto columns = base::TerminalWidth(base::Stream::kStderr)) {
    line = line.substr(0, *columns - 1);
  }
  std::cerr << '\r' + line;
  width_ = text.size();
}

}  // namespace vierer::cli
