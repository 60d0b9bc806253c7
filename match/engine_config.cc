#include "match/engine_config.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/printable.h"
#include "base/words.h"
#include "match/time_control.h"

namespace vierer::match {
namespace {

absl::StatusOr<std::vector<Setting>> SplitItems(absl::string_view written) {
  if (std::ranges::any_of(written, absl::ascii_iscntrl)) {
    return base::Error("it has a control character, such as a line's end");
  }
  // There is no line's end in it, so one can stand for the commas that divide.
  const std::string lines =
      absl::StrReplaceAll(written, {{"\\,", ","}, {",", "\n"}});
  std::vector<Setting> items;
  std::set<std::string> keys;
  for (const absl::string_view item : base::Words(lines, "\n")) {
    const size_t sign = item.find('=');
    const std::string key(absl::StripAsciiWhitespace(item.substr(0, sign)));
    if (sign == item.npos || key.empty()) {
      return base::Error(base::Quote(item), " is not KEY=VALUE; write as in ",
                         "name=old,cmd=./engine,Hash=16, and a comma as \\,");
    }
    if (!keys.insert(key).second) return base::Error(key, " is given twice");
    items.push_back(
        {key, std::string(absl::StripAsciiWhitespace(item.substr(sign + 1)))});
  }
  return items;
}

absl::Status SplitCommand(const std::string& line,
                          std::vector<std::string>& words) {
  std::optional<std::vector<std::string>> split = base::SplitShellWords(line);
  if (!split) {
    return base::Error(base::Quote(line), " has an open quote, an unset ",
                       "variable or one of |&;<>(){}` outside quotes");
  }
  words = *std::move(split);
  if (!words.empty()) return absl::OkStatus();
  return base::Error("it is empty; leave it out for this program");
}

absl::Status Take(const Setting& item, EngineConfig& entrant) {
  if (TimeControl::IsKey(item.name)) {
    return entrant.control.Set(item.name, item.value);
  }
  if (item.name == "cmd") return SplitCommand(item.value, entrant.command);
  if (item.name == "name") {
    entrant.name = item.value;
  } else if (item.name == "timeout") {
    const absl::StatusOr<Milliseconds> timeout = ParseSeconds(item.value);
    VIERER_TRY(timeout.status());
    entrant.timeout = *timeout;
  } else if (entrant.Sets(item.name)) {
    return base::Error("it is given twice");
  } else {
    entrant.options.push_back(item);
  }
  return absl::OkStatus();
}

// "vierer Search=mcts nodes=500"
std::string DefaultName(const EngineConfig& entrant) {
  std::string name =
      entrant.command.empty()
          ? "vierer"
          : std::filesystem::path(entrant.command.front()).filename().string();
  for (const Setting& option : entrant.options) {
    absl::StrAppend(&name, " ", option.name, "=", option.value);
  }
  if (!entrant.control.IsEmpty()) name += " " + entrant.control.Text();
  return name;
}

}  // namespace

absl::StatusOr<EngineConfig> EngineConfig::Parse(absl::string_view written) {
  const absl::StatusOr<std::vector<Setting>> items = SplitItems(written);
  VIERER_TRY(items.status());
  EngineConfig entrant;
  for (const Setting& item : *items) {
    VIERER_TRY(base::At(item.name, Take(item, entrant)));
  }
  if (entrant.name.empty()) entrant.name = DefaultName(entrant);
  entrant.name = base::Printable(entrant.name);
  return entrant;
}

bool EngineConfig::Sets(absl::string_view option) const {
  return std::ranges::any_of(options, [&](const Setting& setting) {
    return absl::EqualsIgnoreCase(setting.name, option);
  });
}

std::vector<std::string> EngineConfig::FullCommand() const {
  return command.empty() ? std::vector{base::OwnProgramPath()} : command;
}

}  // namespace vierer::match
