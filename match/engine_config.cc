#include "match/engine_config.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <set>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/printable.h"
#include "base/words.h"

namespace vierer::match {
namespace {

absl::StatusOr<std::vector<Setting>> SplitItems(absl::string_view written) {
  if (std::ranges::any_of(written, absl::ascii_iscntrl)) {
    return base::Error("control-character");
  }
  // It has no line break, so line breaks can replace the separating commas.
  const std::string lines =
      absl::StrReplaceAll(written, {{"\\,", ","}, {",", "\n"}});
  std::vector<Setting> items;
  std::set<std::string> keys;
  for (const absl::string_view item : base::Words(lines, "\n")) {
    const size_t sign = item.find('=');
    const std::string key(absl::StripAsciiWhitespace(item.substr(0, sign)));
    if (sign == item.npos || key.empty()) {
      return base::Error("bad-engine-item", item);
    }
    if (!keys.insert(key).second) return base::Error("given-twice", key);
    items.push_back(
        {key, std::string(absl::StripAsciiWhitespace(item.substr(sign + 1)))});
  }
  return items;
}

absl::Status ApplyItem(const Setting& item, EngineConfig& config) {
  if (TimeControl::IsKey(item.name)) {
    return config.control.Set(item.name, item.value);
  }
  if (item.name == "cmd") {
    // A program's path needs no quotes, even if it has blanks.
    std::error_code unknown;
    const auto words =
        std::filesystem::is_regular_file(base::PathOf(item.value), unknown)
            ? std::vector{item.value}
            : base::SplitShellWords(item.value);
    if (!words) return base::Error("bad-engine-command", item.value);
    if (words->empty()) return base::Error("engine-command-empty");
    config.command = *words;
  } else if (item.name == "name") {
    config.name = item.value;
  } else if (item.name == "timeout") {
    VIERER_TRY_ASSIGN(config.timeout, ParseSeconds(item.value));
  } else if (config.Sets(item.name)) {
    return base::Error("engine-key-repeated");
  } else {
    config.options.push_back(item);
  }
  return absl::OkStatus();
}

// "vierer Search=mcts nodes=500"
std::string DefaultName(const EngineConfig& config) {
  std::string name =
      config.command.empty()
          ? "vierer"
          : base::PathOf(config.command.front()).filename().string();
  for (const Setting& option : config.options) {
    absl::StrAppend(&name, " ", option.name, "=", option.value);
  }
  if (!config.control.IsEmpty()) name += " " + config.control.Text();
  return name;
}

}  // namespace

absl::StatusOr<EngineConfig> EngineConfig::Parse(absl::string_view written) {
  VIERER_TRY_ASSIGN(const std::vector<Setting> items, SplitItems(written));
  EngineConfig config;
  for (const Setting& item : items) {
    VIERER_TRY(base::At(item.name, ApplyItem(item, config)));
  }
  if (config.name.empty()) config.name = DefaultName(config);
  config.name = base::Printable(config.name);
  return config;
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
