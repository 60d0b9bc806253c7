// Checks of the command line that vierer and the trainer add to CLI11's.

#ifndef VIERER_CLI_FLAG_CHECKS_H_
#define VIERER_CLI_FLAG_CHECKS_H_

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "base/decimal.h"
#include "base/words.h"

namespace vierer::cli {

// For CLI::Option::transform(). It removes leading zeros, since CLI11 would
// read "010" as eight.
inline CLI::Validator WholeNumber(uint64_t least, uint64_t most) {
  const auto check = [=](std::string& value) {
    const absl::StatusOr<uint64_t> number =
        base::ParseWholeNumber(value, least, most);
    if (number.ok()) value = absl::StrCat(*number);
    return std::string(number.status().message());
  };
  return {check, ""};
}

// After parsing has failed: a message about the first flag that the chosen
// command does not have. CLI11 takes the value of such a flag for a file, and
// reports the errors that follow from that first.
inline std::optional<std::string> UnknownFlagMessage(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) {
    for (const std::string& word : command->remaining()) {
      if (!word.starts_with("-") || word == "--") continue;
      const std::string flag = word.substr(0, word.find('='));
      std::string advice;
      int nearest = 3;  // More edits than two are no typing error.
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

#endif  // VIERER_CLI_FLAG_CHECKS_H_
