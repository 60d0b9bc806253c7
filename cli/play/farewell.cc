#include "cli/play/farewell.h"

#include <poll.h>
#include <pthread.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <tuple>

#include "absl/functional/function_ref.h"

namespace vierer::cli::play {
namespace {

// As shells report a signal: 130 for Ctrl-C.
constexpr int kExitBySignal = 128;

sigset_t EndingSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  // Under nohup, a game between engines is meant to go on.
  struct sigaction on_hang_up = {};
  sigaction(SIGHUP, nullptr, &on_hang_up);
  if (on_hang_up.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);
  return signals;
}

// Not if the output is a full pipe that nobody reads.
void PrintIfPossible(const std::string& text) {
  pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&out, 1, /*timeout=*/200) != 1) return;
  std::ignore = write(STDOUT_FILENO, text.data(), text.size());
}

}  // namespace

Farewell::Farewell() {
  if (termios now = {}; tcgetattr(STDIN_FILENO, &now) == 0) terminal_ = now;
  const sigset_t signals = EndingSignals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  listener_ =
      std::jthread([this](const std::stop_token& leaving) { Listen(leaving); });
}

Farewell::~Farewell() {
  listener_.request_stop();
  pthread_kill(listener_.native_handle(), SIGINT);
}

void Farewell::Undisturbed(absl::FunctionRef<void(std::string& words)> work) {
  const std::scoped_lock lock(mutex_);
  work(words_);
}

std::string Farewell::Words() {
  const std::scoped_lock lock(mutex_);
  return words_;
}

void Farewell::Listen(const std::stop_token& leaving) {
  // The line editor's own signals are for the thread that reads.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  const sigset_t signals = EndingSignals();
  int signal = 0;
  sigwait(&signals, &signal);
  if (leaving.stop_requested()) return;
  // Not for ever: the disk may hang.
  const std::unique_lock saved(
      mutex_, std::chrono::system_clock::now() + std::chrono::seconds(5));
  if (saved) PrintIfPossible("\n" + words_);
  if (terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &*terminal_);
  std::_Exit(kExitBySignal + signal);
}

}  // namespace vierer::cli::play
