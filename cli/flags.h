// Every command with its flags, as CLI11 reads them and prints their help.

#ifndef VIERER_CLI_FLAGS_H_
#define VIERER_CLI_FLAGS_H_

#include <CLI/CLI.hpp>

#include "cli/options.h"

namespace vierer::cli {

// Parsing then fills in `options`.
void AddCommands(CLI::App& app, Options& options);

}  // namespace vierer::cli

#endif  // VIERER_CLI_FLAGS_H_
