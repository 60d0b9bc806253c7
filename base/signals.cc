#include "base/signals.h"

#include <future>
#include <utility>

#include "base/terminal.h"

namespace vierer::base {

SignalHandler::SignalHandler(SignalOptions options)
    : options_(std::move(options)),
      restore_terminal_(options_.interactive ? SaveTerminalModes() : nullptr),
      listener_(Listen()) {}

void SignalHandler::Handle(int signal) {
  source_.request_stop();
  const std::unique_lock lock(
      mutex_, std::chrono::system_clock::now() + options_.max_delay);
  std::future<void> done;
  if (lock && options_.before_exit) {
    done = std::async(std::launch::async, options_.before_exit);
    done.wait_for(std::chrono::seconds(10));
  }
  if (restore_terminal_) restore_terminal_();
  DieOf(signal);
}

}  // namespace vierer::base
