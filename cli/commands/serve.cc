// vierer serve

#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/signals.h"
#include "base/terminal.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "protocol/http/server.h"

namespace vierer::cli {
namespace {

struct ServeOptions : CommonOptions {
  std::optional<int> port;
  std::optional<std::string> listen;
  bool no_browser = false;
};

// "&name=value", or nothing if the value is empty.
std::string Parameter(absl::string_view name, absl::string_view value) {
  if (value.empty()) return "";
  std::string text = absl::StrCat("&", name, "=");
  for (const char byte : value) {
    if (absl::ascii_isalnum(byte) || byte == '/' || byte == '-') {
      text += byte;
    } else {
      text += byte == ' ' ? "+" : absl::StrFormat("%%%02X", byte & 0xFF);
    }
  }
  return text;
}

std::string GoalParameter(const Goal& goal) {
  return goal.aim == Aim::kWin && goal.moves ? absl::StrCat(*goal.moves)
                                             : GoalText(goal);
}

// The URL fragment that makes the page open this game. See
// web/model/address.js.
std::string Fragment(const api::Game& game) {
  const std::optional<Goal> goal = game.record().goal;
  // A goal refers to the position after the moves.
  return absl::StrCat(
      "#mode=", goal ? "solve" : "play",
      Parameter("start", goal ? game.state().Position() : game.state().Start()),
      Parameter("moves",
                goal ? "" : absl::StrJoin(api::TurnNames(game.state()), " ")),
      Parameter("title", game.record().title),
      Parameter("goal", goal ? GoalParameter(*goal) : ""),
      Parameter("seats", absl::StrJoin(game.record().notes.seats, ",")));
}

// Only if a person has started this from a terminal on a desktop.
void ShowPage(const std::string& url) {
  if (!base::HasDesktop() || !base::IsTerminal(base::Stream::kStdout)) return;
  if (!base::OpenBrowser(url)) std::cerr << "No browser opens.\n";
}

int Serve(const ServeOptions& options) {
  std::string fragment;
  int64_t entries = 0;
  if (options.input.NamesAPosition()) {
    const int status = ForEachEntry(options, [&](const Entry& entry) {
      entry.game.SetFirstColumn(1);  // The page counts columns from 1.
      if (++entries == 1) fragment = Fragment(entry.game);
    });
    if (status != kExitAnswered) return status;
  }
  if (entries > 1) {
    return Refuse(options, base::Error("serve-takes-one-position", entries));
  }
  const base::SignalHandler signals;
  base::IgnoreBrokenPipes();
  const absl::Status failure = protocol::http::Serve(
      {.listen = options.listen,
       .port = options.port,
       .allowance = {.threads = options.search.threads,
                     .hash_megabytes = options.search.hash_megabytes,
                     .files = false}},
      [&](const std::string& url) {
        std::cout << url << fragment << '\n' << std::flush;
        std::cerr << "Vierer is at that address until you press Ctrl-C.\n";
        if (!options.no_browser) ShowPage(url + fragment);
      });
  return Refuse(options, failure);
}

std::vector<Flag> ServeFlags(ServeOptions& options) {
  constexpr int kMaxPort = 65535;
  return WithCommonFlags(
      options,
      {{"--port", "N",
        "The port; 0 for any (default: 4004, or any if that is taken)",
        WholeNumber(options.port, 0, kMaxPort)},
       {"--listen", "ADDRESS",
        "Let other devices in, behind a token: an address of this computer, or "
        "0.0.0.0 for all",
        &options.listen},
       {"--no-browser", "", "Only print the address", &options.no_browser}});
}

}  // namespace

Command ServeCommand() {
  const auto options = std::make_shared<ServeOptions>();
  return {.name = "serve",
          .help = "Play, set up and solve in the browser",
          .flags = ServeFlags(*options),
          .options = options,
          .run = [options] { return Serve(*options); },
          .needs_position = false};
}

}  // namespace vierer::cli
