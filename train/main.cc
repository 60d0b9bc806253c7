// ./dev train

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <string>

#include "absl/status/status.h"
#include "cli/cores.h"
#include "train/run.h"
#include "train/settings.h"

namespace vierer::train {
namespace {

void AddFlags(CLI::App& app, Settings& settings) {
  const auto count = [&](const char* name, int& value, const char* help,
                         int most = 1'000'000'000) {
    app.add_option(name, value, help)
        ->type_name("N")
        ->check(CLI::Range(1, most).description(""));
  };
  app.option_defaults()->always_capture_default();
  app.add_option("--folder", settings.folder, "Holds the run")
      ->type_name("PATH");
  app.add_option("--from", settings.from,
                 "The network that a new run begins with")
      ->type_name("FILE");
  count("--generations", settings.generations, "Stop when so many are done");
  app.add_option("--seed", settings.seed, "Names the games, and decides them")
      ->type_name("N");
  count("--threads", settings.threads, "They change only the time", 1024);
  count("--games", settings.games, "Of self-play, in each generation");
  count("--nodes", settings.nodes, "For each move, in the match too");
  app.add_flag("--play-only", settings.play_only,
               "Only add games to the generation in hand");
  count("--window", settings.window,
        "Learn from so many of the latest positions");
  app.add_option("--epochs", settings.epochs, "How often each of them is shown")
      ->type_name("X")
      ->check(CLI::Range(0.001, 1000.0).description(""));
  count("--match-games", settings.match_games, "Against the champion", 100'000);
}

int Main(int argc, char** argv) {
  Settings settings;
  settings.threads = cli::UsableCores();
  CLI::App app(
      "Learns a GIPF network from self-play. The same command goes on after a "
      "kill.",
      "./dev train");
  AddFlags(app, settings);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  const bool on_terminal = isatty(STDERR_FILENO) == 1;
  const auto progress = [&](const std::string& text) {
    if (on_terminal) std::cerr << "\r\x1b[K" + text;
  };
  const absl::Status status =
      Run(settings, progress, [&](const std::string& line) {
        progress("");
        std::cout << line << '\n' << std::flush;
      });
  if (status.ok()) return 0;
  progress("");
  std::cerr << "train: " << status.message() << '\n';
  return 1;
}

}  // namespace
}  // namespace vierer::train

int main(int argc, char** argv) {
  try {
    return vierer::train::Main(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "train: " << error.what() << '\n';
    return 1;
  }
}
