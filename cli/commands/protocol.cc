// vierer, with no command: the protocol on stdin and stdout.

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "base/signals.h"
#include "base/terminal.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "protocol/server/input.h"
#include "protocol/session.h"

namespace vierer::cli {
namespace {

// In one write, since clients assume that each read returns whole lines.
void Write(absl::string_view line) {
  std::cout << absl::StrCat(line, "\n") << std::flush;
  // The client has gone, and a session has nothing to save.
  if (!std::cout) std::_Exit(kExitCannotWrite);
}

}  // namespace

int RunProtocol() {
  if (base::IsTerminal(base::Stream::kStdin)) {
    std::cerr << "Vierer is waiting for UCI or UGI commands; \"quit\" leaves.\n"
                 "For a game, run \"vierer play\". For all else, see "
                 "\"vierer --help\".\n";
  }
  base::IgnoreBrokenPipes();
  std::cin.tie(nullptr);  // Otherwise reading would flush during a search.

  const base::SignalHandler signals;
  protocol::Session session(Write);
  const std::stop_callback on_ctrl_c(signals.Token(), [&] {
    session.Stop();
    session.AwaitIdle(std::chrono::seconds(2));
  });
  while (const std::optional<std::string> line = protocol::ReadLine(std::cin)) {
    if (!session.Hear(*line)) return kExitAnswered;
  }
  session.EndInput();
  // The solver may be silent for hours, so no write would fail if the
  // client has gone.
  while (!session.AwaitIdle(std::chrono::milliseconds(100))) {
    if (base::StdoutIsClosed()) return kExitCannotWrite;
  }
  return kExitAnswered;
}

}  // namespace vierer::cli
