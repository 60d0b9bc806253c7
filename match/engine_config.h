// An engine as it is entered for a match: its program, options and limits.

#ifndef VIERER_MATCH_ENGINE_CONFIG_H_
#define VIERER_MATCH_ENGINE_CONFIG_H_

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
  std::vector<std::string> command;  // Empty for this very program.
  std::vector<Setting> options;
  // Where these two are empty, the match's own hold.
  TimeControl control;
  std::optional<Milliseconds> timeout;

  // From "name=new,cmd=./other --flag,nodes=500,Skill Level=5".
  static absl::StatusOr<EngineConfig> Parse(absl::string_view written);

  // In any letter case.
  bool Sets(absl::string_view option) const;
  // With this program's path in place of an empty one.
  std::vector<std::string> FullCommand() const;
};

}  // namespace vierer::match

#endif  // VIERER_MATCH_ENGINE_CONFIG_H_
