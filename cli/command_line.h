// Commands and flags as plain data, and the parser of the command line.
//
// Only command_line.cc includes CLI11, which takes long to compile.

#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/decimal.h"
#include "base/message.h"

namespace vierer::cli {

struct CommonOptions;

// Checks a flag's value and stores it.
using FlagParser = std::function<absl::Status(const std::string& value)>;

struct FlagRules {
  std::vector<std::string> excludes = {};  // Flags that are listed before it.
  bool required = false;
  // If set, the value may be left out, and is then `implicit_value`. This tells
  // whether the next argument is the flag's value, and not an input file.
  bool (*is_value)(const std::string& next) = nullptr;
  std::string implicit_value = "";
};

struct Flag {
  std::string name;        // Without dashes, it takes the positional arguments.
  std::string value_name;  // For the help, such as "N".
  std::string help;
  // A switch, a text, a text that may be given many times, or any other value.
  std::variant<bool*, std::optional<std::string>*, std::vector<std::string>*,
               FlagParser>
      target;
  FlagRules rules = {};
  std::string group = "Options";  // Its heading in the help.
};

struct Command {
  std::string name;
  std::string help;
  std::vector<Flag> flags;
  std::shared_ptr<const CommonOptions> options;  // What the flags fill in.
  std::function<int()> run;                      // Returns the exit status.
  bool needs_position = true;
  std::string alias = "";
  std::string footer = "";  // In place of the program's examples.
};

// Parses a decimal whole number into `value`, which may be a std::optional.
template <typename Value>
FlagParser WholeNumber(Value& value, uint64_t minimum,
                       uint64_t maximum = std::numeric_limits<int>::max()) {
  return [=, &value](const std::string& text) {
    const absl::StatusOr<uint64_t> number =
        base::ParseWholeNumber(text, minimum, maximum);
    if (number.ok()) value = *number;
    return number.status();
  };
}

// Accepts one of `names` in any letter case, and passes its index to `set`.
FlagParser OneOf(std::vector<std::string> names,
                 std::function<void(int index)> set);

// Runs the command that `arguments` name, or prints help or a usage error.
// Returns the exit status. Requires at least one argument.
int RunCommandLine(const std::vector<Command>& commands,
                   std::vector<std::string> arguments);

// Prints `message` and where to find the help. Returns the exit status.
int UsageError(absl::string_view command, const base::Message& message);

}  // namespace vierer::cli
