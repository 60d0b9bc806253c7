// The flags of vierer match, and the plan that they make.

#ifndef VIERER_CLI_COMMANDS_MATCH_FLAGS_H_
#define VIERER_CLI_COMMANDS_MATCH_FLAGS_H_

#include <span>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli/options.h"

namespace vierer::match {
struct Plan;
}

namespace vierer::cli {

struct MatchFlag {
  const char* group;
  const char* name;
  const char* value;
  const char* help;
  absl::Status (*read)(absl::string_view value, match::Plan& plan);
};

std::span<const MatchFlag> MatchFlags();
extern const char* const kMatchFooter;

absl::StatusOr<match::Plan> PlanOf(const Options& options);

}  // namespace vierer::cli

#endif  // VIERER_CLI_COMMANDS_MATCH_FLAGS_H_
