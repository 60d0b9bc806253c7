#include "cli/progress_line.h"

#include <unistd.h>

#include <chrono>
#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/game.h"
#include "cli/phrases.h"

namespace vierer::cli {

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) == 1) {}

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
  Overwrite(absl::StrCat("Win in ", progress.moves, "? ", progress.decided,
                         " of ", progress.first_moves, " first moves done; ",
                         Effort(Seconds(), progress.nodes)));
}

double ProgressLine::Seconds() const {
  return std::chrono::duration<double>(api::Clock::now() - start_).count();
}

void ProgressLine::Overwrite(const std::string& text) {
  std::cerr << absl::StrFormat("\r%-*s", static_cast<int>(width_), text);
  width_ = text.size();
}

}  // namespace vierer::cli
