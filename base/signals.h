// Does some last work when a signal comes, and then dies of that signal.

#ifndef VIERER_BASE_SIGNALS_H_
#define VIERER_BASE_SIGNALS_H_

#include <csignal>
#include <functional>
#include <initializer_list>
#include <optional>
#include <stop_token>
#include <thread>

namespace vierer::base {

// Ends the process by the signal's default action. A shell stops its loop or
// script only after such a death, and not after an exit status of 130.
[[noreturn]] void DieOfSignal(int signal);

// Make it before any other thread, since threads inherit the signal mask, and
// destroy it on the thread that made it.
class SignalListener {
 public:
  // `handler` runs on another thread, and must end with DieOfSignal(). A signal
  // that the parent process set to "ignore" stays ignored, as under nohup.
  SignalListener(std::initializer_list<int> signals,
                 std::function<void(int signal)> handler);
  // Does not return if the handler has begun.
  ~SignalListener();
  SignalListener(const SignalListener&) = delete;
  SignalListener& operator=(const SignalListener&) = delete;

 private:
  void Listen(const std::stop_token& leaving);

  std::function<void(int)> handler_;
  sigset_t awaited_;
  sigset_t mask_before_;
  std::optional<int> wake_signal_;  // One of `awaited_`, unless that is empty.
  std::jthread thread_;
};

}  // namespace vierer::base

#endif  // VIERER_BASE_SIGNALS_H_
