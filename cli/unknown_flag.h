// The error for a misspelt flag, which vierer and the trainer share.

#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "base/message.h"
#include "base/words.h"

namespace vierer::cli {

// After parsing has failed: a message about the first flag that the chosen
// command does not have. CLI11 takes the value of such a flag for a file, and
// would report only the errors that follow from that.
inline std::optional<base::Message> UnknownFlagMessage(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) {
    for (const std::string& word : command->remaining()) {
      if (!word.starts_with("-") || word == "--") continue;
      const std::string flag = word.substr(0, word.find('='));
      base::Message message =
          base::Message("unknown-flag", command->get_name(), flag);
      int nearest = 3;  // A typing error takes at most two edits.
      for (const CLI::Option* option : command->get_options()) {
        const int distance = base::EditDistance(flag, option->get_name());
        if (option->nonpositional() && distance < nearest) {
          nearest = distance;
          message = base::Message("misspelt-flag", command->get_name(), flag,
                                  option->get_name());
        }
      }
      return message;
    }
  }
  return std::nullopt;
}

}  // namespace vierer::cli
