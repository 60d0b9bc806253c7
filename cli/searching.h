// What the commands that search each position share.

#ifndef VIERER_CLI_SEARCHING_H_
#define VIERER_CLI_SEARCHING_H_

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "api/tables.h"
#include "cli/batch.h"
#include "cli/options.h"

namespace vierer::cli {

// ForEachEntryOrError, with the tables of --hash.
int SearchEachEntry(
    const Options& options,
    absl::FunctionRef<absl::Status(const Options&, Entry, api::Tables&)> answer,
    const BatchHooks& hooks = {});

// The title and the board, at once, so that a person can check them while the
// search runs.
void PrintHeading(const Entry& entry);

}  // namespace vierer::cli

#endif  // VIERER_CLI_SEARCHING_H_
