#include "cli/interrupt.h"

#include <chrono>
#include <csignal>
#include <functional>
#include <future>
#include <mutex>
#include <utility>

#include "base/signals.h"

namespace vierer::cli {

Interrupt::Interrupt(std::function<void()> last_words)
    : last_words_(std::move(last_words)),
      listener_({SIGINT}, [this](int signal) { Handle(signal); }) {}

void Interrupt::Handle(int signal) {
  source_.request_stop();
  // Not for ever: the output may be a pipe that nobody reads.
  const std::unique_lock printed(deferring_, std::chrono::seconds(2));
  std::future<void> said;
  if (printed && last_words_) {
    said = std::async(std::launch::async, last_words_);
    said.wait_for(std::chrono::seconds(10));
  }
  base::DieOfSignal(signal);
}

}  // namespace vierer::cli
