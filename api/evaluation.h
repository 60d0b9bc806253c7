// What the searches that play judge GIPF positions by.

#ifndef VIERER_API_EVALUATION_H_
#define VIERER_API_EVALUATION_H_

#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::gipf::network {
struct Weights;
}  // namespace vierer::gipf::network

namespace vierer::api {

// Unless it was opened, it is the network that is built in. Copies are cheap.
class Evaluation {
 public:
  static constexpr absl::string_view kHandwritten = "handwritten";

  // The path of a network, kHandwritten, or nothing for the one built in.
  static absl::StatusOr<Evaluation> Open(absl::string_view name);

  // For the games behind the door. Null if it is the handwritten one.
  const std::shared_ptr<const gipf::network::Weights>& Network() const;

 private:
  std::optional<std::shared_ptr<const gipf::network::Weights>> opened_;
};

}  // namespace vierer::api

#endif  // VIERER_API_EVALUATION_H_
