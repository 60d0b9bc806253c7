#include "base/signals.h"

#include <pthread.h>

#include <csignal>
#include <cstdlib>
#include <optional>
#include <thread>

namespace vierer::base {
namespace {

// A thread that waits for the first signal, and passes it to `handle`.
class Listener {
 public:
  Listener(bool interactive, const std::function<void(int)>& handle) {
    // Ignored signals are blocked too, since libedit installs handlers for
    // them.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigemptyset(&awaited_);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      if (signal != SIGINT && !interactive) continue;
      sigaddset(&blocked, signal);
      struct sigaction action = {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler == SIG_IGN) continue;
      sigaddset(&awaited_, signal);
      wake_signal_ = signal;
    }
    pthread_sigmask(SIG_BLOCK, &blocked, &mask_before_);
    if (!wake_signal_) return;
    thread_ = std::jthread([this, handle](const std::stop_token& leaving) {
      // Other signals, such as the line editor's, are for the other threads.
      sigset_t all;
      sigfillset(&all);
      pthread_sigmask(SIG_BLOCK, &all, nullptr);
      int signal = 0;
      sigwait(&awaited_, &signal);
      if (!leaving.stop_requested()) handle(signal);
    });
  }

  ~Listener() {
    if (wake_signal_) {
      thread_.request_stop();
      pthread_kill(thread_.native_handle(), *wake_signal_);
      thread_.join();
    }
    pthread_sigmask(SIG_SETMASK, &mask_before_, nullptr);
  }

 private:
  sigset_t awaited_;
  sigset_t mask_before_;
  std::optional<int> wake_signal_;  // One of `awaited_`, unless that is empty.
  std::jthread thread_;
};

}  // namespace

std::shared_ptr<void> SignalHandler::Listen() {
  return std::make_shared<Listener>(options_.interactive,
                                    [this](int signal) { Handle(signal); });
}

// Ends the process by the signal's default action. Only then does a shell stop
// its loop or script; an exit status of 130 is not enough.
void SignalHandler::DieOf(int signal) {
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

void IgnoreBrokenPipes() { static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); }

}  // namespace vierer::base
