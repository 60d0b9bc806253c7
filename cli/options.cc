#include "cli/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <variant>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/game.h"
#include "base/printable.h"
#include "base/resources.h"
#include "base/words.h"
#include "cli/commands/commands.h"
#include "cli/flag_checks.h"
#include "cli/flags.h"

namespace vierer::cli {
namespace {

bool NamesAPicture(const std::string& path) {
  return base::IsOneOf(base::Fold(path.substr(path.rfind('.') + 1)),
                       "svg pdf png");
}

// So that a flag whose value may be left out does not take an input file for
// it.
void SupplyValues(std::vector<std::string>& arguments) {
  for (size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    const std::string next = i + 1 < arguments.size() ? arguments[i + 1] : "";
    double depth = 0;
    if (arguments[i] == "--tree" && !absl::SimpleAtod(next, &depth)) {
      arguments[i] = "--tree=1";
    } else if (arguments[i] == "--svg" && arguments.front() == "mine" &&
               !NamesAPicture(next)) {
      arguments[i] = "--svg=problems.svg";
    }
  }
}

int UsageError(const CLI::App& app, const std::string& message) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  std::cerr << "vierer: " << base::Printable(message) << "\nSee \"vierer "
            << (chosen.empty() ? "" : chosen.front()->get_name() + " ")
            << "--help\".\n";
  return kExitBadInput;
}

}  // namespace

std::variant<Options, int> ParseCommandLine(
    std::vector<std::string> arguments) {
  Options options;
  options.threads = std::min(base::UsableCores(), api::kMostThreads);
  options.hash_megabytes =
      std::min(options.hash_megabytes, base::MostTableMegabytes());

  CLI::App app("Vierer, an engine and solver for GIPF and 4Gewinnt-NG.",
               "vierer");
  app.set_version_flag("--version", "vierer " VIERER_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n  vierer solve positions/gipf/001.txt\n  vierer solve "
      "--position 4453");
  AddCommands(app, options);

  if (arguments.empty()) {
    options.command = Speak;
    return options;
  }
  if (arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const std::string first = arguments.front();
  SupplyValues(arguments);
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(arguments);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    if (!app.get_subcommands().empty() && !first.starts_with("-")) {
      if (const auto unknown = UnknownFlagMessage(app)) {
        return UsageError(app, *unknown);
      }
      const bool unquoted = options.position && !options.files.empty();
      return UsageError(
          app,
          absl::StrCat(error.what(),
                       unquoted ? "; put a position string in quotes" : ""));
    }
    options.command = nullptr;
  }
  if (options.command == nullptr) {
    return UsageError(app, base::Quote(first) + " is no command; begin with " +
                               "solve, analyse, play, serve, review, mine, "
                               "show, moves, perft, match or bench");
  }
  if (!options.NamesAPosition() && options.command != Play &&
      options.command != Serve && options.command != Mine &&
      options.command != Bench) {
    return UsageError(app,
                      "which position? Give a file, - for stdin, --position, "
                      "--variant or --size");
  }
  if (options.tree_depth > 0 && options.keys == api::Keys::kNone) {
    return UsageError(app, "--tree needs keys; leave out --keys none");
  }
  if (options.tree_depth > 0 && options.weak) {
    return UsageError(app,
                      "--tree needs the length of the win; leave out --weak");
  }
  return options;
}

}  // namespace vierer::cli
