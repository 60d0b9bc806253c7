// Runs a command on each position that the command line names.

#ifndef VIERER_CLI_BATCH_H_
#define VIERER_CLI_BATCH_H_

#include <cstdint>
#include <functional>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "api/game.h"
#include "cli/options.h"

namespace vierer::cli {

struct Entry {
  api::Game& game;
  int64_t number;      // From 1, counting the bad entries too.
  api::Limits limits;  // --threads, --time from now, and Ctrl-C.
};

// Streams: each answer is flushed before the next entry is read. A bad entry is
// reported in its place. Returns the exit status.
int ForEachEntry(const Options& options,
                 absl::FunctionRef<void(const Entry&)> answer);

// For a command whose work spans the entries.
struct BatchHooks {
  // Asked before each entry is read.
  std::function<bool()> wants_more = [] { return true; };
  // Runs between two entries, and then the program ends.
  std::function<void()> at_interrupt = nullptr;
};

// The same for a command that may find an entry bad itself.
int ForEachEntryOrError(const Options& options,
                        absl::FunctionRef<absl::Status(const Entry&)> answer,
                        const BatchHooks& hooks = {});

// Once all is printed and flushed. It says so if that failed.
int ExitStatus(bool any_bad);

// Prints an error to stderr as one printable line, and with --json to stdout
// too.
void Report(const Options& options, const absl::Status& error);

api::Clock::duration Seconds(double seconds);
api::Clock::time_point SecondsFromNow(double seconds);

}  // namespace vierer::cli

#endif  // VIERER_CLI_BATCH_H_
