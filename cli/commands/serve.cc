// vierer serve

#include <cstdint>
#include <iostream>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/process.h"
#include "base/signals.h"
#include "base/terminal.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "protocol/http/server.h"

namespace vierer::cli {
namespace {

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

// As web/address.js reads it.
std::string Fragment(const api::Game& game) {
  const std::optional<int> goal = game.Goal();
  // A goal is that of the position after the moves.
  return absl::StrCat(
      "#mode=", goal ? "solve" : "play",
      Parameter("start", goal ? game.Position() : game.Start()),
      Parameter("moves", goal ? "" : absl::StrJoin(game.TurnNames(), " ")),
      Parameter("title", game.Title()),
      Parameter("goal", goal ? absl::StrCat(*goal) : ""),
      Parameter("seats", absl::StrJoin(game.GetNotes().seats, ",")));
}

// Only for a person at a desktop.
void OpenBrowser(const std::string& url) {
  if (!base::HasDesktop() || !base::IsTerminal(base::Stream::kStdout)) return;
  if (!base::OpenBrowser(url)) std::cerr << "No browser opens.\n";
}

}  // namespace

int Serve(const Options& options) {
  std::string fragment;
  int64_t entries = 0;
  if (options.NamesAPosition()) {
    const int status = ForEachEntry(options, [&](const Entry& entry) {
      entry.game.SetFirstColumn(1);  // As the page counts.
      if (++entries == 1) fragment = Fragment(entry.game);
    });
    if (status != kExitAnswered) return status;
  }
  if (entries > 1) {
    Report(options, base::Error("serve starts with one position, and here are ",
                                entries, "; open such a file from the page"));
    return kExitBadInput;
  }
  const base::SignalHandler signals;
  base::IgnoreBrokenPipes();
  const absl::Status failure = protocol::http::Serve(
      {.listen = options.listen,
       .port = options.port,
       .allowance = {.threads = options.threads,
                     .hash_megabytes = options.hash_megabytes,
                     .files = false}},
      [&](const std::string& url) {
        std::cout << url << fragment << '\n' << std::flush;
        std::cerr << "Vierer is at that address until you press Ctrl-C.\n";
        if (!options.no_browser) OpenBrowser(url + fragment);
      });
  Report(options, failure);
  return kExitBadInput;
}

}  // namespace vierer::cli
