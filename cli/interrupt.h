// Ctrl-C: the answer in hand is cut short and printed, then the program ends.

#ifndef VIERER_CLI_INTERRUPT_H_
#define VIERER_CLI_INTERRUPT_H_

#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace vierer::cli {

// Make it before any other thread, since threads inherit the signal mask.
class Interrupt {
 public:
  // Ctrl-C calls `last_words` just before the end, from another thread.
  explicit Interrupt(std::function<void()> last_words = nullptr);
  ~Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;

  std::stop_token Token() const { return source_.get_token(); }

  // While this is held, Ctrl-C sets the token and waits a moment. At any other
  // time, as when waiting for input, it ends the program at once.
  auto Defer() { return std::unique_lock(deferring_); }

 private:
  void Listen(const std::stop_token& leaving);

  std::function<void()> last_words_;
  std::stop_source source_;
  std::timed_mutex deferring_;
  std::jthread listener_;
};

}  // namespace vierer::cli

#endif  // VIERER_CLI_INTERRUPT_H_
