// Ends the program well on Ctrl-C, a hang-up or SIGTERM: not in the middle of a
// save, with the terminal as it was, and with a word on where the game is.

#ifndef VIERER_CLI_PLAY_SIGNAL_HANDLER_H_
#define VIERER_CLI_PLAY_SIGNAL_HANDLER_H_

#include <termios.h>

#include <mutex>
#include <optional>
#include <string>

#include "absl/functional/function_ref.h"
#include "base/signals.h"

namespace vierer::cli::play {

// Make it before any other thread, since threads inherit the signal mask.
class SignalHandler {
 public:
  SignalHandler();

  // A signal waits for `work`, which may change the last words.
  void Undisturbed(absl::FunctionRef<void(std::string& words)> work);
  std::string Words();

 private:
  [[noreturn]] void Handle(int signal);

  std::optional<termios> terminal_;
  std::timed_mutex mutex_;
  std::string words_;
  base::SignalListener listener_;  // Last, so that it ends first.
};

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_SIGNAL_HANDLER_H_
