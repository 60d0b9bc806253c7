// Handles Ctrl-C: the program finishes what must not be cut off, and then dies
// of the signal.

#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace vierer::base {

struct SignalOptions {
  // Also handles SIGTERM and SIGHUP, or the closing of a console window, and
  // restores the terminal's modes.
  bool interactive = false;
  // How long a signal waits for Defer()'s lock. There is a limit because the
  // disk may hang, or the output may be a pipe that nobody reads.
  std::chrono::seconds max_delay{2};
  // Runs on another thread, under that lock, just before the program ends.
  std::function<void()> before_exit = nullptr;
};

// Create it before any other thread, since threads inherit the signal mask, and
// destroy it on the same thread. A signal that the parent process set to
// "ignore" stays ignored, as under nohup.
class SignalHandler {
 public:
  explicit SignalHandler(SignalOptions options = {});
  // Does not return once a signal has come.
  ~SignalHandler() = default;
  SignalHandler(const SignalHandler&) = delete;
  SignalHandler& operator=(const SignalHandler&) = delete;

  // A signal sets this token first.
  std::stop_token Token() const { return source_.get_token(); }

  // While the returned lock is held, a signal waits. At any other time, it ends
  // the program at once.
  auto Defer() { return std::unique_lock(mutex_); }

 private:
  // Until the result is destroyed, the first signal calls Handle() on a thread
  // of its own.
  std::shared_ptr<void> Listen();
  [[noreturn]] void Handle(int signal);
  [[noreturn]] static void DieOf(int signal);

  SignalOptions options_;
  std::function<void()> restore_terminal_;
  std::stop_source source_;
  std::timed_mutex mutex_;
  std::shared_ptr<void> listener_;  // Last, so that it is destroyed first.
};

// Makes a write to a closed pipe an error, where it would end the program.
void IgnoreBrokenPipes();

}  // namespace vierer::base
