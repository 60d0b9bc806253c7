// An option that another engine advertises, and the values that it takes.

#ifndef VIERER_PROTOCOL_CLIENT_ADVERTISED_OPTION_H_
#define VIERER_PROTOCOL_CLIENT_ADVERTISED_OPTION_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::protocol {

struct AdvertisedOption {
  std::string name;
  std::string type;
  std::optional<int64_t> minimum;
  std::optional<int64_t> maximum;
  std::vector<std::string> choices;

  // Nothing unless the line is "option name ...".
  static std::optional<AdvertisedOption> Read(absl::string_view line);

  // Checks the value, since most engines silently ignore a wrong one. Returns
  // it as the engine spells it.
  absl::StatusOr<std::string> Accept(absl::string_view value) const;
};

}  // namespace vierer::protocol

#endif  // VIERER_PROTOCOL_CLIENT_ADVERTISED_OPTION_H_
