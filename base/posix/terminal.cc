#include "base/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>
#include <ios>
#include <tuple>

#include "base/descriptor.h"

namespace vierer::base {

void SetUpStandardStreams() { std::ios::sync_with_stdio(false); }

bool IsTerminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

std::optional<size_t> TerminalWidth(Stream stream) {
  winsize size = {};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  if (size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

std::function<void()> SaveTerminalModes() {
  termios modes = {};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return nullptr;
  return [modes] { tcsetattr(STDIN_FILENO, TCSANOW, &modes); };
}

bool StdoutIsClosed() {
  pollfd output = {.fd = STDOUT_FILENO, .events = 0, .revents = 0};
  return poll(&output, 1, /*timeout=*/0) > 0;
}

void PrintUnlessBlocked(absl::string_view text) {
  if (PollOne({.descriptor = STDOUT_FILENO, .for_writing = true},
              std::chrono::milliseconds(200))) {
    std::ignore = write(STDOUT_FILENO, text.data(), text.size());
  }
}

}  // namespace vierer::base
