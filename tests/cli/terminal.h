// A program on a pseudo-terminal, as a person would run it.

#pragma once

#include <fcntl.h>
#include <termios.h>

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/descriptor.h"
#include "base/posix/process.h"

namespace vierer {

// Whatever fails throws, and so fails the test.
class Terminal {
 public:
  explicit Terminal(std::vector<std::string> command)
      : keyboard_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    Require(
        grantpt(keyboard_.Number()) == 0 && unlockpt(keyboard_.Number()) == 0,
        "no terminal");
    // The first terminal that a new session opens is the one that Ctrl-C and a
    // hang-up come from.
    command.insert(command.begin(),
                   {"sh", "-c", "exec \"$@\" <>\"$0\" >&0 2>&0",
                    ptsname(keyboard_.Number())});
    process_ = base::Process::Start(command, {.new_session = true}).value();
  }

  void Type(const std::string& keys) const {
    Require(keyboard_.Write(keys) == keys.size(), "cannot type");
  }

  // The output since the last call, up to the end of `text`.
  std::string Await(const std::string& text) {
    while (unread_.find(text) == std::string::npos) {
      Require(base::PollOne({keyboard_.Number()}, kTimeout), "no " + text);
      Require(keyboard_.Read(unread_).has_value(), "ended before " + text);
    }
    const size_t end = unread_.find(text) + text.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
  }

  // A shell needs echo, and a line editor turns it off.
  bool Echoes() const {
    termios modes = {};
    return tcgetattr(keyboard_.Number(), &modes) == 0 &&
           (modes.c_lflag & ECHO) != 0;
  }
  // Also waits for the line editor to start, or it would miss the next keys.
  void AwaitPrompt(const std::string& prompt) {
    Await(prompt);
    for (int waited = 0; Echoes(); ++waited) {
      Require(waited < kTimeout.count(), "no line editor");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  void Signal(int signal) const { process_.Signal(signal); }
  void HangUp() { keyboard_ = base::Descriptor(); }
  // The exit status, or the signal's number negated.
  int Wait() { return process_.Wait().status; }

 private:
  static constexpr std::chrono::milliseconds kTimeout{120'000};

  void Require(bool holds, const std::string& what) const {
    if (!holds) throw std::runtime_error(what + "; the screen has: " + unread_);
  }

  base::Process process_;
  base::Descriptor keyboard_;
  std::string unread_;
};

}  // namespace vierer
