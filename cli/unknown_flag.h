// The error for a misspelt flag, which vierer and the trainer share.

#ifndef VIERER_CLI_UNKNOWN_FLAG_H_
#define VIERER_CLI_UNKNOWN_FLAG_H_

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "base/words.h"

namespace vierer::cli {

// After parsing has failed: a message about the first flag that the chosen
// command does not have. CLI11 takes the value of such a flag for a file, and
// would report only the errors that follow from that.
inline std::optional<std::string> UnknownFlagMessage(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) {
    for (const std::string& word : command->remaining()) {
      if (!word.starts_with("-") || word == "--") continue;
      const std::string flag = word.substr(0, word.find('='));
      std::string advice;
      int nearest = 3;  // A typing error takes at most two edits.
      for (const CLI::Option* option : command->get_options()) {
        const int distance = base::EditDistance(flag, option->get_name());
        if (option->nonpositional() && distance < nearest) {
          nearest = distance;
          advice = absl::StrCat("; did you mean ", option->get_name(), "?");
        }
      }
      return absl::StrCat(command->get_name(), " has no flag ",
                          base::Quote(flag), advice);
    }
  }
  return std::nullopt;
}

}  // namespace vierer::cli

#endif  // VIERER_CLI_UNKNOWN_FLAG_H_
