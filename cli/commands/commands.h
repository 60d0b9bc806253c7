// The commands. Each has a file of its name, and returns the exit status.

#ifndef VIERER_CLI_COMMANDS_COMMANDS_H_
#define VIERER_CLI_COMMANDS_COMMANDS_H_

#include "cli/options.h"

namespace vierer::cli {

int Analyse(const Options& options);
int Bench(const Options& options);
int Match(const Options& options);
int Mine(const Options& given);
int Moves(const Options& options);
int Perft(const Options& options);
int Play(const Options& options);
int Review(const Options& options);
int Serve(const Options& options);
int Show(const Options& options);
int Solve(const Options& options);
// With no command: the protocol.
int Speak(const Options& options);

}  // namespace vierer::cli

#endif  // VIERER_CLI_COMMANDS_COMMANDS_H_
