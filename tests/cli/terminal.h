// A program on a pseudo-terminal, as a person meets it.

#ifndef VIERER_TESTS_CLI_TERMINAL_H_
#define VIERER_TESTS_CLI_TERMINAL_H_

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace vierer {

// Whatever fails throws, and so fails the test.
class Terminal {
 public:
  explicit Terminal(std::vector<std::string> command)
      : keyboard_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    Require(grantpt(keyboard_) == 0 && unlockpt(keyboard_) == 0, "no terminal");
    // The first terminal that a new session opens is the one that Ctrl-C and a
    // hang-up come from.
    command.insert(
        command.begin(),
        {"sh", "-c", "exec \"$@\" <>\"$0\" >&0 2>&0", ptsname(keyboard_)});
    std::vector<char*> words(command.size() + 1);
    for (size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    const int error =
        posix_spawnp(&id_, "sh", nullptr, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    Require(error == 0, "cannot start");
  }
  ~Terminal() {
    HangUp();
    if (id_ == 0) return;
    Signal(SIGKILL);
    Wait();
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  void Type(const std::string& keys) const {
    Require(write(keyboard_, keys.data(), keys.size()) == std::ssize(keys),
            "cannot type");
  }

  // All that appears from the last call on, up to the end of `text`.
  std::string Await(const std::string& text) {
    while (unread_.find(text) == std::string::npos) {
      pollfd screen = {.fd = keyboard_, .events = POLLIN, .revents = 0};
      std::array<char, 4096> bytes = {};
      Require(poll(&screen, 1, kPatienceMs) == 1, "no " + text);
      const ssize_t count = read(keyboard_, bytes.data(), bytes.size());
      Require(count > 0, "ended before " + text);
      unread_.append(bytes.data(), count);
    }
    const size_t end = unread_.find(text) + text.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
  }

  // As a shell needs it, and unlike a line editor.
  bool Echoes() const {
    termios modes = {};
    return tcgetattr(keyboard_, &modes) == 0 && (modes.c_lflag & ECHO) != 0;
  }
  // Keys that come sooner are not the line editor's.
  void AwaitPrompt(const std::string& prompt) {
    Await(prompt);
    for (int waited = 0; Echoes(); ++waited) {
      Require(waited < kPatienceMs, "no line editor");
      usleep(1000);
    }
  }

  void Signal(int signal) const { kill(id_, signal); }
  void HangUp() {
    if (keyboard_ >= 0) close(std::exchange(keyboard_, -1));
  }

  // The exit status, or the signal's number negated.
  int Wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }

 private:
  static constexpr int kPatienceMs = 120'000;

  void Require(bool holds, const std::string& what) const {
    if (!holds) throw std::runtime_error(what + "; the screen has: " + unread_);
  }

  int keyboard_;
  pid_t id_ = 0;
  std::string unread_;
};

}  // namespace vierer

#endif  // VIERER_TESTS_CLI_TERMINAL_H_
