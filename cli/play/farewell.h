// Ends the program well on Ctrl-C, a hang-up or SIGTERM: not in the middle of a
// save, with the terminal as it was, and with a word on where the game is.

#ifndef VIERER_CLI_PLAY_FAREWELL_H_
#define VIERER_CLI_PLAY_FAREWELL_H_

#include <termios.h>

#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "absl/functional/function_ref.h"

namespace vierer::cli::play {

// Make it before any other thread, since threads inherit the signal mask.
class Farewell {
 public:
  Farewell();
  ~Farewell();
  Farewell(const Farewell&) = delete;
  Farewell& operator=(const Farewell&) = delete;

  // A signal waits for `work`, which may change the last words.
  void Undisturbed(absl::FunctionRef<void(std::string& words)> work);
  std::string Words();

 private:
  void Listen(const std::stop_token& leaving);

  std::optional<termios> terminal_;
  std::timed_mutex mutex_;
  std::string words_;
  std::jthread listener_;
};

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_FAREWELL_H_
