#include "api/evaluation.h"

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "search/gipf/eval/network/file.h"

namespace vierer::api {

absl::StatusOr<Evaluation> Evaluation::Open(absl::string_view name) {
  Evaluation evaluation;
  if (absl::EqualsIgnoreCase(name, kHandwritten)) {
    evaluation.opened_.emplace(nullptr);
  } else if (!name.empty()) {
    const auto network = gipf::network::FromFile(std::string(name));
    VIERER_TRY(network.status());
    evaluation.opened_ = *network;
  }
  return evaluation;
}

const gipf::network::Network& Evaluation::Network() const {
  return opened_ ? *opened_ : gipf::network::BuiltIn();
}

}  // namespace vierer::api
