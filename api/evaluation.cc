#include "api/evaluation.h"

#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "api/binding/game_factory.h"

namespace vierer::api {

absl::StatusOr<Evaluation> Evaluation::Open(absl::string_view name) {
  if (name.empty()) return Evaluation();
  if (absl::EqualsIgnoreCase(name, kHandwritten)) {
    return Evaluation{.handwritten = true};
  }
  absl::Status first_error;
  for (const GameFactory* game : AllGames()) {
    if (game->read_network == nullptr) continue;
    absl::StatusOr<std::any> network = game->read_network(std::string(name));
    if (network.ok()) {
      return Evaluation{.network =
                            std::make_shared<std::any>(*std::move(network))};
    }
    first_error.Update(network.status());
  }
  return first_error;
}

}  // namespace vierer::api
