// Ctrl-C: the answer in hand is cut short and printed, then the program dies
// of SIGINT.

#ifndef VIERER_CLI_INTERRUPT_H_
#define VIERER_CLI_INTERRUPT_H_

#include <functional>
#include <mutex>
#include <stop_token>

#include "base/signals.h"

namespace vierer::cli {

// Make it before any other thread, since threads inherit the signal mask.
// Once the token is set, the destructor does not return.
class Interrupt {
 public:
  // Ctrl-C calls `last_words` just before the end, from another thread.
  explicit Interrupt(std::function<void()> last_words = nullptr);

  std::stop_token Token() const { return source_.get_token(); }

  // While this is held, Ctrl-C sets the token and waits a moment. At any other
  // time, as when waiting for input, it ends the program at once.
  auto Defer() { return std::unique_lock(deferring_); }

 private:
  [[noreturn]] void Handle(int signal);

  std::function<void()> last_words_;
  std::stop_source source_;
  std::timed_mutex deferring_;
  base::SignalListener listener_;  // Last, so that it ends first.
};

}  // namespace vierer::cli

#endif  // VIERER_CLI_INTERRUPT_H_
