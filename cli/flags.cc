#include "cli/flags.h"

#include <CLI/CLI.hpp>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "api/game.h"
#include "api/open.h"
#include "base/decimal.h"
#include "base/words.h"
#include "cli/commands/commands.h"
#include "cli/commands/match_flags.h"
#include "cli/flag_checks.h"
#include "cli/options.h"

namespace vierer::cli {
namespace {

constexpr int kMostPlayers = 255;
constexpr int kDeepestPerft = 100;
constexpr int kAnyCount = std::numeric_limits<int>::max();
constexpr uint64_t kAny64Bits = std::numeric_limits<uint64_t>::max();

std::string CheckSeconds(const std::string& value) {
  const std::optional<double> seconds = base::ParseDecimal(value);
  if (seconds && *seconds >= 0 && *seconds <= 1e9) return "";
  return base::Quote(value) +
         " is not a number of seconds from 0 to 1000000000, such as 2.5";
}

template <typename Value>
CLI::Option* AddCount(CLI::App& command, const std::string& name, Value& value,
                      const std::string& help, uint64_t least,
                      uint64_t most = kAnyCount) {
  return command.add_option(name, value, help)
      ->type_name("N")
      ->transform(WholeNumber(least, most));
}

void AddInputs(CLI::App& command, Options& options) {
  const std::string group = "Input";
  CLI::Option* files =
      command
          .add_option(
              "files", options.files,
              "Problem or board files, move lists, or one position a line; "
              "- for stdin")
          ->type_name("FILE");
  CLI::Option* position =
      command
          .add_option("--position", options.position,
                      "A position string, or Connect Four moves such as 4453")
          ->type_name("STRING")
          ->group(group)
          ->excludes(files);
  CLI::Option* variant =
      command
          .add_option(
              "--variant", options.variant,
              "The start of " + absl::StrJoin(api::VariantNames(), ", "))
          ->type_name("NAME")
          ->group(group)
          ->excludes(files)
          ->excludes(position);
  command
      .add_option("--size", options.size,
                  "A plain 4Gewinnt-NG board, as in 10x11")
      ->type_name("COLUMNSxROWS")
      ->group(group)
      ->excludes(files)
      ->excludes(position)
      ->excludes(variant);
  AddCount(command, "--players", options.players,
           "How many play, on a 4Gewinnt-NG board without stones", 1,
           kMostPlayers)
      ->group(group);
  command
      .add_option("--moves", options.moves,
                  "Turns to play first, as in \"e1-e3 b4\" or \"4 4 5\"")
      ->type_name("TURNS")
      ->group(group);
  api::ReadOptions& reading = options.reading;
  command
      .add_option("--to-move", reading.to_move,
                  "Who moves, where a pasted board does not say: Black, red, O")
      ->type_name("WHO")
      ->group(group);
  command
      .add_option("--reserve", reading.reserve,
                  "GIPF's reserves, where a problem does not give them")
      ->type_name("\"WHITE BLACK\"")
      ->group(group);
  AddCount(command, "--first-column", reading.first_column,
           "Read and write columns counted from 0 or 1 (default: 1)", 0, 1)
      ->group(group);
}

void AddSharedFlags(CLI::App& command, Options& options) {
  const std::string group = "Shared";
  command.add_flag("--json", options.json, "One JSON object for each position")
      ->group(group);
  AddCount(command, "--threads", options.threads,
           "Threads (default: every core)", 1, api::kMostThreads)
      ->group(group);
  AddCount(command, "--hash", options.hash_megabytes,
           "Memory for tables (default: 256)", 1)
      ->type_name("MB")
      ->group(group);
  command.add_option("--time", options.seconds, "Time for each position")
      ->type_name("SECONDS")
      ->check(CheckSeconds)
      ->group(group);
  AddCount(command, "--seed", options.seed, "Seed for random choices", 0,
           kAny64Bits)
      ->group(group);
}

CLI::App& AddCommand(CLI::App& app, Options& options, const std::string& name,
                     const std::string& help, int (*run)(const Options&)) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.callback([&options, run] { options.command = run; });
  AddInputs(command, options);
  AddSharedFlags(command, options);
  return command;
}

void AddSolve(CLI::App& app, Options& options) {
  CLI::App& solve = AddCommand(app, options, "solve",
                               "Prove the result and name every key", Solve);
  AddCount(solve, "--max-moves", options.max_moves,
           "The longest win to look for (default: the file's goal; without "
           "one, 4Gewinnt-NG to the end, and GIPF for 30 s)",
           0);
  CLI::Option* weak = solve.add_flag(
      "--weak", options.weak,
      "Ask only who wins, not how soon; no keys unless --keys asks");
  solve
      .add_option("--check", options.check,
                  "Judge this answer: a key, a slower win, or no win")
      ->type_name("MOVE")
      ->excludes(weak);
  solve.add_flag("--book", options.book,
                 "Take Connect Four's openings from the book, as proved");
  const auto set_keys = [&options](const std::string& keys) {
    options.keys = api::Keys::kAll;
    if (keys == "one") options.keys = api::Keys::kOne;
    if (keys == "none") options.keys = api::Keys::kNone;
  };
  solve
      .add_option_function<std::string>("--keys", set_keys,
                                        "How many keys to find (default: all)")
      ->type_name("all|one|none")
      ->transform(CLI::IsMember({"all", "one", "none"}, CLI::ignore_case)
                      .description(""));
  AddCount(solve, "--tree", options.tree_depth,
           "Answer every defence to each key, N moves deep (default: 1)", 1)
      ->type_name("[N]");
}

void AddAnalyse(CLI::App& app, Options& options) {
  CLI::App& analyse =
      AddCommand(app, options, "analyse",
                 "Give the best moves, with scores and lines", Analyse);
  analyse.alias("analyze");
  api::Request& request = options.request;
  AddCount(analyse, "--depth", request.depth,
           "Turns to look ahead (without any limit: 3 s)", 1, api::kMaxDepth);
  AddCount(analyse, "--nodes", request.nodes, "Positions to look at", 1,
           std::numeric_limits<int64_t>::max());
  AddCount(analyse, "--lines", request.lines, "Moves to rate (default: 1)", 1);
  const auto set_method = [&request](const std::string& name) {
    if (name == "alphabeta") request.method = api::Method::kAlphaBeta;
    if (name == "mcts") request.method = api::Method::kMcts;
  };
  analyse
      .add_option_function<std::string>("--search", set_method,
                                        "The search (default: the stronger)")
      ->type_name("auto|alphabeta|mcts")
      ->transform(CLI::IsMember({"auto", "alphabeta", "mcts"}, CLI::ignore_case)
                      .description(""));
  const auto load = [&options](const std::string& name) {
    const auto evaluation = api::Evaluation::Open(name);
    if (evaluation.ok()) options.evaluation = *evaluation;
    return std::string(evaluation.status().message());
  };
  analyse.add_option("--eval-file", "A GIPF network, or the word handwritten")
      ->type_name("FILE")
      ->check(load);
}

void AddMine(CLI::App& app, Options& options) {
  constexpr int kLongest = 100;
  constexpr int kMostKept = 100'000;
  CLI::App& mine =
      AddCommand(app, options, "mine", "Find new problems with one key", Mine);
  AddCount(mine, "--length", options.length,
           "The moves to the win (default: the file's goal, or 4)", 1,
           kLongest);
  AddCount(mine, "--count", options.count,
           "Stop after so many (default: 10 from self-play, all from files)",
           1);
  AddCount(mine, "--best", options.best,
           "At the end, print only so many: the most surprising, ranked", 1,
           kMostKept);
  const auto is_svg = [](const std::string& name) -> std::string {
    return name.ends_with(".svg") ? "" : "end the file's name with .svg";
  };
  mine.add_option("--svg", options.sheet,
                  "Also write pages for print (default: problems.svg)")
      ->type_name("[FILE.svg]")
      ->check(is_svg);
}

void AddBench(CLI::App& app, Options& options) {
  CLI::App& bench = *app.add_subcommand(
      "bench", "Run a fixed search, whose node count identifies the build");
  bench.callback([&options] { options.command = Bench; });
  AddSharedFlags(bench, options);
}

void AddPlay(CLI::App& app, Options& options) {
  CLI::App& play =
      AddCommand(app, options, "play", "Play a game in the terminal", Play);
  play.add_option("--seats", options.seats,
                  "Who plays each seat: me, a name, or engine:1 to engine:10")
      ->type_name("me,engine:5");
  play.add_option("--record", options.record,
                  "Keep the game in this file, after every turn")
      ->type_name("FILE");
}

void AddServe(CLI::App& app, Options& options) {
  constexpr int kHighestPort = 65535;
  CLI::App& serve = AddCommand(app, options, "serve",
                               "Play, set up and solve in the browser", Serve);
  AddCount(serve, "--port", options.port,
           "The port; 0 for any (default: 4004, or any if that is taken)", 0,
           kHighestPort);
  serve
      .add_option("--listen", options.listen,
                  "Let other devices in, behind a token: an address of this "
                  "computer, or 0.0.0.0 for all")
      ->type_name("ADDRESS");
  serve.add_flag("--no-browser", options.no_browser, "Only print the address");
}

// Its flags are checked where their meaning is known, by PlanOf().
void AddMatch(CLI::App& app, Options& options) {
  CLI::App& match = *app.add_subcommand(
      "match", "Play games between engines, with Elo and SPRT");
  match.callback([&options] { options.command = Match; });
  match.footer(kMatchFooter);
  for (const MatchFlag& flag : MatchFlags()) {
    const auto keep = [&options, &flag](const std::vector<std::string>& all) {
      for (const std::string& one : all)
        options.match.emplace_back(flag.name, one);
    };
    match
        .add_option_function<std::vector<std::string>>(flag.name, keep,
                                                       flag.help)
        ->allow_extra_args(false)
        ->option_text(flag.value)
        ->group(flag.group);
  }
  match.add_flag("--json", options.json, "The standing as one JSON object")
      ->group("Match");
  AddInputs(match, options);
}

}  // namespace

void AddCommands(CLI::App& app, Options& options) {
  AddSolve(app, options);
  AddAnalyse(app, options);
  AddPlay(app, options);
  AddServe(app, options);
  AddCommand(app, options, "review", "Mark the mistakes of a game", Review);
  AddMine(app, options);
  AddMatch(app, options);
  AddBench(app, options);
  AddCommand(app, options, "show", "Draw the board", Show)
      .add_flag("--svg", options.svg, "As a diagram for print, in SVG");
  AddCommand(app, options, "moves", "List the legal moves", Moves);
  AddCount(AddCommand(app, options, "perft",
                      "Count the move sequences of a length", Perft),
           "--depth", options.depth, "The length, in turns of all players", 0,
           kDeepestPerft)
      ->required();
}

}  // namespace vierer::cli
