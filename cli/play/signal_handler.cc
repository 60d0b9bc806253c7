#include "cli/play/signal_handler.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>

#include "absl/functional/function_ref.h"
#include "base/signals.h"

namespace vierer::cli::play {
namespace {

std::optional<termios> TerminalModes() {
  termios modes = {};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return std::nullopt;
  return modes;
}

// Not if the output is a full pipe that nobody reads.
void PrintIfPossible(const std::string& text) {
  pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&out, 1, /*timeout=*/200) != 1) return;
  std::ignore = write(STDOUT_FILENO, text.data(), text.size());
}

}  // namespace

SignalHandler::SignalHandler()
    : terminal_(TerminalModes()),
      listener_({SIGINT, SIGTERM, SIGHUP},
                [this](int signal) { Handle(signal); }) {}

void SignalHandler::Undisturbed(
    absl::FunctionRef<void(std::string& words)> work) {
  const std::scoped_lock lock(mutex_);
  work(words_);
}

std::string SignalHandler::Words() {
  const std::scoped_lock lock(mutex_);
  return words_;
}

void SignalHandler::Handle(int signal) {
  // Not for ever: the disk may hang.
  const std::unique_lock saved(
      mutex_, std::chrono::system_clock::now() + std::chrono::seconds(5));
  if (saved) PrintIfPossible("\n" + words_);
  if (terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &*terminal_);
  base::DieOfSignal(signal);
}

}  // namespace vierer::cli::play
