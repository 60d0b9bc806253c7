// What the commands that search each position share.

#ifndef VIERER_CLI_SEARCHING_H_
#define VIERER_CLI_SEARCHING_H_

#include "api/tables.h"
#include "cli/batch.h"
#include "cli/options.h"

namespace vierer::cli {

// ForEachEntry, with the tables of --hash.
int SearchEachEntry(const Options& options,
                    void (*answer)(const Options&, Entry, api::Tables&));

// The title and the board, at once, so that a person can check them while the
// search runs.
void PrintHeading(const Entry& entry);

}  // namespace vierer::cli

#endif  // VIERER_CLI_SEARCHING_H_
