// Runs a command on each position that the command line names.

#pragma once

#include <functional>
#include <istream>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "api/searcher.h"
#include "cli/entry.h"
#include "cli/errors.h"
#include "cli/options.h"

namespace vierer::cli {

// Each answer is flushed before the next entry is read. A bad entry is
// reported in its place. Returns the exit status.
int ForEachEntry(const CommonOptions& options,
                 absl::FunctionRef<void(const Entry&)> answer);

// Says whether a flag of the command's own fits an entry.
struct FlagCheck {
  std::string flag;
  std::function<absl::Status(const api::Game&)> check;
};

// For a command that keeps state from one entry to the next.
struct BatchHooks {
  // Called before each entry is read.
  std::function<bool()> wants_more = [] { return true; };
  // On Ctrl-C, runs between two entries. Then the program ends.
  std::function<void()> at_interrupt = nullptr;
  std::vector<FlagCheck> checks = {};
};

// The same, with the tables of --hash, for a command that may reject an entry.
int SearchEachEntry(
    const CommonOptions& options,
    absl::FunctionRef<absl::Status(Entry, api::Searcher&)> answer,
    const BatchHooks& hooks = {});

// Gives `read` the bytes of a file that the command line names, and the name
// for its errors. Returns the error if it cannot be opened.
absl::Status WithInputFile(
    const std::string& path,
    absl::FunctionRef<void(absl::string_view name, std::istream& bytes)> read);

// Call it after flushing std::cout. It reports a failed write.
int ExitStatus(bool any_bad);

// Prints an error to stderr as one printable line, and with --json to stdout
// too.
void Report(const CommonOptions& options, const absl::Status& error);
// The same, and returns kExitBadInput.
int Refuse(const CommonOptions& options, const absl::Status& error);

// For an error of cli/output/problem_pages.h. Returns the exit status.
int RefusePages(const CommonOptions& options, const absl::Status& error);

}  // namespace vierer::cli
