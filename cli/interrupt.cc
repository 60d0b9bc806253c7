#include "cli/interrupt.h"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "cli/options.h"

namespace vierer::cli {
namespace {

sigset_t CtrlC() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  return signals;
}

}  // namespace

Interrupt::Interrupt(std::function<void()> last_words)
    : last_words_(std::move(last_words)) {
  const sigset_t signals = CtrlC();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  listener_ =
      std::jthread([this](const std::stop_token& leaving) { Listen(leaving); });
}

Interrupt::~Interrupt() {
  listener_.request_stop();
  pthread_kill(listener_.native_handle(), SIGINT);
}

void Interrupt::Listen(const std::stop_token& leaving) {
  const sigset_t signals = CtrlC();
  int signal = 0;
  sigwait(&signals, &signal);
  if (leaving.stop_requested()) return;
  source_.request_stop();
  // Not for ever: the output may be a pipe that nobody reads.
  const std::unique_lock printed(deferring_, std::chrono::seconds(2));
  std::future<void> said;
  if (printed && last_words_) {
    said = std::async(std::launch::async, last_words_);
    said.wait_for(std::chrono::seconds(10));
  }
  std::_Exit(kExitInterrupted);
}

}  // namespace vierer::cli
