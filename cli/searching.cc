#include "cli/searching.h"

#include <iostream>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/tables.h"
#include "base/errors.h"
#include "cli/batch.h"
#include "cli/options.h"
#include "cli/output/phrases.h"

namespace vierer::cli {

int SearchEachEntry(
    const Options& options,
    absl::FunctionRef<absl::Status(const Options&, Entry, api::Tables&)> answer,
    const BatchHooks& hooks) {
  absl::StatusOr<api::Tables> tables =
      api::Tables::Create(options.hash_megabytes);
  if (!tables.ok()) {
    Report(options, base::At("--hash", tables.status()));
    return kExitBadInput;
  }
  return ForEachEntryOrError(
      options,
      [&](const Entry& entry) { return answer(options, entry, *tables); },
      hooks);
}

void PrintHeading(const Entry& entry) {
  std::cout << (entry.number > 1 ? "\n" : "") << TitleOf(entry) << "\n\n"
            << entry.game.Picture() << '\n'
            << std::flush;
}

}  // namespace vierer::cli
