// An engine of a match: its program, options and limits.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "match/time_control.h"

namespace vierer::match {

struct Setting {
  std::string name;
  std::string value;
};

struct EngineConfig {
  std::string name;
  std::vector<std::string> command;  // Empty for this program itself.
  std::vector<Setting> options;
  // If these are empty, the match's values apply.
  TimeControl control;
  std::optional<Milliseconds> timeout;

  // From "name=new,cmd=./other --flag,nodes=500,Skill Level=5".
  static absl::StatusOr<EngineConfig> Parse(absl::string_view written);

  // Whether `options` has this one, in any letter case.
  bool Sets(absl::string_view option) const;
  // `command`, or this program's path if that is empty.
  std::vector<std::string> FullCommand() const;
};

}  // namespace vierer::match
