// The commands. Each has a file of its name, with its options and flags.

#pragma once

#include "cli/command_line.h"

namespace vierer::cli {

Command AnalyseCommand();
Command BenchCommand();
Command MatchCommand();
Command MineCommand();
Command MovesCommand();
Command PerftCommand();
Command PlayCommand();
Command RateCommand();
Command ReviewCommand();
Command ScanCommand();
Command ServeCommand();
Command ShowCommand();
Command SolveCommand();

// What vierer does without a command. Returns the exit status.
int RunProtocol();

}  // namespace vierer::cli
