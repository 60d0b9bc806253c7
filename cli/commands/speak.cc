// vierer, with no command: the protocol on stdin and stdout.

#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "cli/commands/commands.h"
#include "cli/interrupt.h"
#include "cli/options.h"
#include "protocol/server/input.h"
#include "protocol/session.h"

namespace vierer::cli {
namespace {

// In one write, since clients take each read for whole lines.
void Write(absl::string_view line) {
  std::cout << absl::StrCat(line, "\n") << std::flush;
  // The client has gone, and a session has nothing to save.
  if (!std::cout) std::_Exit(kExitCannotWrite);
}

bool NobodyReads() {
  pollfd output = {.fd = STDOUT_FILENO, .events = 0, .revents = 0};
  return poll(&output, 1, 0) > 0;
}

}  // namespace

int Speak(const Options& /*options*/) {
  if (isatty(STDIN_FILENO) != 0) {
    std::cerr << "Vierer is waiting for UCI or UGI commands; \"quit\" leaves.\n"
                 "For a game, run \"vierer play\". For all else, see "
                 "\"vierer --help\".\n";
  }
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  std::cin.tie(nullptr);  // Or reading would flush, while a search writes.

  const Interrupt interrupt;
  protocol::Session session(Write);
  const std::stop_callback on_ctrl_c(interrupt.Token(), [&] {
    session.Stop();
    session.AwaitIdle(std::chrono::seconds(2));
  });
  while (const std::optional<std::string> line = protocol::ReadLine(std::cin)) {
    if (!session.Hear(*line)) return kExitAnswered;
  }
  session.EndInput();
  // The solver may be silent for hours, so no failed write would tell.
  while (!session.AwaitIdle(std::chrono::milliseconds(100))) {
    if (NobodyReads()) return kExitCannotWrite;
  }
  return kExitAnswered;
}

}  // namespace vierer::cli
