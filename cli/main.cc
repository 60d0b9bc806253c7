// The program vierer.

#include <exception>
#include <iostream>

#include "base/environment.h"
#include "base/printable.h"
#include "base/terminal.h"
#include "cli/command_line.h"
#include "cli/commands/commands.h"
#include "cli/options.h"

int main(int argc, char** argv) try {
  vierer::base::SetUpStandardStreams();
  namespace cli = vierer::cli;
  if (argc < 2) return cli::RunProtocol();
  // In the order of the help.
  return cli::RunCommandLine(
      {cli::SolveCommand(), cli::AnalyseCommand(), cli::PlayCommand(),
       cli::ServeCommand(), cli::ScanCommand(), cli::ReviewCommand(),
       cli::MineCommand(), cli::RateCommand(), cli::MatchCommand(),
       cli::BenchCommand(), cli::ShowCommand(), cli::MovesCommand(),
       cli::PerftCommand()},
      vierer::base::Arguments(argc, argv));
} catch (const std::exception& failure) {  // No memory, or no thread.
  std::cerr << "vierer: " << vierer::base::Printable(failure.what()) << '\n';
  return vierer::cli::kExitCannotWrite;
}
