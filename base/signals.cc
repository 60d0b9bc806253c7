#include "base/signals.h"

#include <pthread.h>

#include <csignal>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <stop_token>
#include <thread>
#include <utility>

namespace vierer::base {

void DieOfSignal(int signal) {
  static_cast<void>(std::signal(signal, SIG_DFL));
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(signal));
  // A container's first process survives that. It exits with the status that
  // shells report for the signal.
  std::_Exit(128 + signal);
}

SignalListener::SignalListener(std::initializer_list<int> signals,
                               std::function<void(int)> handler)
    : handler_(std::move(handler)) {
  // The ignored ones are blocked too, since libedit installs handlers for them.
  sigset_t blocked;
  sigemptyset(&blocked);
  sigemptyset(&awaited_);
  for (const int signal : signals) {
    sigaddset(&blocked, signal);
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    sigaddset(&awaited_, signal);
    wake_signal_ = signal;
  }
  pthread_sigmask(SIG_BLOCK, &blocked, &mask_before_);
  if (!wake_signal_) return;
  thread_ =
      std::jthread([this](const std::stop_token& leaving) { Listen(leaving); });
}

SignalListener::~SignalListener() {
  if (wake_signal_) {
    thread_.request_stop();
    pthread_kill(thread_.native_handle(), *wake_signal_);
    thread_.join();
  }
  pthread_sigmask(SIG_SETMASK, &mask_before_, nullptr);
}

void SignalListener::Listen(const std::stop_token& leaving) {
  // Other signals, such as the line editor's, are for the other threads.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  int signal = 0;
  sigwait(&awaited_, &signal);
  if (!leaving.stop_requested()) handler_(signal);
}

}  // namespace vierer::base
