#include "cli/interrupt.h"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <stop_token>
#include <thread>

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

Interrupt::Interrupt() {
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
  std::_Exit(kExitInterrupted);
}

}  // namespace vierer::cli
