// ./dev train-weights, book and tune, and what the trainers in Python ask of
// the engine

#include <CLI/CLI.hpp>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "base/decimal.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/resources.h"
#include "base/terminal.h"
#include "cli/unknown_flag.h"
#include "engine/ng/position_string.h"
#include "search/limits.h"
#include "search/ng/book/book.h"
#include "train/book/maker.h"
#include "train/order.h"
#include "train/player/serve.h"
#include "train/tune/spsa.h"
#include "train/tune/tasks.h"

namespace vierer::train {
namespace {

void ShowProgress(const std::string& text) {
  if (base::IsTerminal(base::Stream::kStderr)) std::cerr << "\r\x1b[K" + text;
}

void Say(const std::string& line) {
  ShowProgress("");
  std::cout << base::Printable(line) << '\n' << std::flush;
}

// For CLI::Option::transform(). It removes leading zeros, since CLI11 would
// read "010" as eight.
CLI::Validator WholeNumber(uint64_t minimum, uint64_t maximum) {
  const auto check = [=](std::string& value) {
    const absl::StatusOr<uint64_t> number =
        base::ParseWholeNumber(value, minimum, maximum);
    if (number.ok()) value = absl::StrCat(*number);
    return base::UserText(number.status());
  };
  return {check, ""};
}

void AddCount(CLI::App& app, const char* name, int& value, const char* help,
              int maximum = 1'000'000'000) {
  app.add_option(name, value, help)
      ->type_name("N")
      ->transform(WholeNumber(1, maximum));
}

// CLI::Range alone would let "nan" and hexadecimal numbers pass.
void AddReal(CLI::App& app, const char* name, double& value, const char* help,
             double minimum, double maximum) {
  app.add_option(name, value, help)
      ->type_name("X")
      ->check([=](const std::string& text) {
        const std::optional<double> given = base::ParseDecimal(text);
        if (given && *given >= minimum && *given <= maximum)
          return std::string();
        return absl::StrCat(text, " is no number from ", minimum, " to ",
                            maximum);
      });
}

void AddThreads(CLI::App& app, int& threads) {
  threads = base::UsableCores();
  AddCount(app, "--threads", threads, "They change only the time",
           search::kMaxThreads);
}

void AddPlayerArguments(CLI::App& app, PlayerJob& job) {
  app.add_option("game", job.game)
      ->required()
      ->check(CLI::IsMember({"gipf", "ng"}));
  app.add_option("task", job.task)
      ->required()
      ->check(
          CLI::IsMember({"play", "examples", "held-out", "pack", "unpack"}));
  app.add_option("folders", job.folders);
  app.add_option("--network", job.network);
  app.add_option("--seed", job.seed);
  app.add_option("--name", job.name);
  app.add_option("--games", job.games);
  app.add_option("--nodes", job.nodes);
  app.add_option("--threads", job.threads);
  app.add_option("--window", job.window);
  app.add_option("--batch", job.batch);
  app.add_option("--first-batch", job.first_batch);
}

void AddWeightsFlags(CLI::App& app, OrderPlan& plan) {
  app.add_flag("--shaped", plan.shaped,
               "For boards with arrows, voids or blocks");
  AddCount(app, "--positions", plan.positions,
           "Random ones, to solve again and again");
  AddCount(app, "--nodes", plan.nodes, "What each of them takes", 1'000'000);
  AddCount(app, "--steps", plan.steps, "Each solves one position twice");
  AddReal(app, "--rate", plan.rate, "Of learning, at the first step", 1e-4, 1);
}

void AddRoundArguments(CLI::App& app, OrderRound& round) {
  app.add_option("kind", round.kind)
      ->check(CLI::IsMember({"gipf", "rectangle", "shaped"}));
  app.add_option("network", round.network);
  app.add_option("output", round.output);
  AddCount(app, "number", round.number, "Of the round");
  AddCount(app, "samples", round.samples, "At least");
  app.require_option(5);
}

void AddTuneArguments(CLI::App& app, std::string& task, SpsaPlan& plan) {
  app.add_option("search", task, "Whose parameters")
      ->required()
      ->check(CLI::IsMember(TuningTasks()));
  AddCount(app, "--games", plan.games, "In all");
  AddReal(app, "--movetime", plan.effort.milliseconds, "In milliseconds", 0.1,
          60'000);
  AddCount(app, "--nodes", plan.effort.nodes,
           "For each move, in place of the time");
  AddReal(app, "--rate", plan.rate, "Of learning, at the first game", 1e-4, 1);
  app.add_option("--seed", plan.seed,
                 "Of the openings, and of the settings tried")
      ->type_name("N")
      ->transform(WholeNumber(0, UINT64_MAX));
  AddThreads(app, plan.threads);
  app.add_option("--folder", plan.folder, "Where it keeps its checkpoint")
      ->type_name("PATH");
}

absl::Status SayTuned(const std::string& name, const SpsaPlan& plan) {
  const TuningTask task = TuningTasks().at(name);
  VIERER_TRY_ASSIGN(const search::Tuning tuning,
                    Tune(task, plan, ShowProgress));
  for (const std::string& line : TuningLines(task, tuning)) Say(line);
  return absl::OkStatus();
}

bool HoldsBook(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  std::ifstream file(path, std::ios::binary);
  return ng::Book::FromBytes(std::string(std::istreambuf_iterator(file), {}))
      .ok();
}

absl::Status WriteBook(const std::filesystem::path& path, BookPlan plan) {
  if (std::filesystem::exists(path) && !HoldsBook(path)) {
    return base::Error("output-is-no-book", path.string());
  }
  plan.checkpoint = path.string() + ".scores";
  VIERER_TRY_ASSIGN(const std::string book,
                    MakeBook(ng::ParsePosition("7/7/7/7/7/7 a 2").value(), plan,
                             ShowProgress));
  VIERER_TRY(base::SaveAtomically(path, book));
  std::filesystem::remove(plan.checkpoint);
  Say(absl::StrCat(book.size(), " bytes are in ", path.string()));
  return absl::OkStatus();
}

int Main(int argc, char** argv) {
  CLI::App app("Makes what the program has built in.", "./dev");
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  app.footer("After a kill, the same command goes on.");

  PlayerJob job;
  AddPlayerArguments(
      *app.add_subcommand("player", "Serves ./dev train and train-ng"), job);

  OrderPlan order_plan;
  CLI::App& weights = *app.add_subcommand(
      "train-weights",
      "Fits the quick move order of 4Gewinnt-NG's solver, and prints it");
  weights.footer("It keeps nothing after a kill.");
  AddWeightsFlags(weights, order_plan);

  OrderRound round;
  CLI::App& samples =
      *app.add_subcommand("order-samples", "Serves ./dev train-order");
  AddRoundArguments(samples, round);

  std::string task;
  SpsaPlan spsa_plan;
  CLI::App& tune = *app.add_subcommand(
      "tune", "Tunes the parameters of a playing search, and prints them");
  AddTuneArguments(tune, task, spsa_plan);

  std::filesystem::path path = "connect4.book";
  BookPlan plan;
  CLI::App& book = *app.add_subcommand("book", "Solves the Connect Four book");
  book.add_option("--output", path,
                  "Where to write it; only a book is replaced")
      ->type_name("FILE");
  AddThreads(book, plan.threads);
  AddCount(book, "--hash", plan.megabytes, "The table's megabytes");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    std::cerr << "dev: "
              << base::UserText(cli::UnknownFlagMessage(app).value_or(
                     base::Message::Verbatim(error.what())))
              << "\nRun with --help for more information.\n";
    return 2;
  }
  const absl::Status status = [&] {
    if (book.parsed()) return WriteBook(path, plan);
    if (tune.parsed()) return SayTuned(task, spsa_plan);
    if (samples.parsed()) return WriteOrderSamples(round);
    if (weights.parsed()) {
      Say(FittedWeights(order_plan, ShowProgress));
      return absl::OkStatus();
    }
    return ServePlayerJob(job);
  }();
  if (status.ok()) return 0;
  ShowProgress("");
  std::cerr << "dev: " << base::UserText(status) << '\n';
  return 1;
}

}  // namespace
}  // namespace vierer::train

int main(int argc, char** argv) {
  try {
    return vierer::train::Main(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "dev: " << vierer::base::Printable(error.what()) << '\n';
    return 1;
  }
}
