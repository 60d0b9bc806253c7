// The list of games.

#include <array>

#include "absl/types/span.h"
#include "api/binding/game_factory.h"

namespace vierer::api {

// Each is defined by a file of this folder.
extern const GameFactory kGipf, kNg;

absl::Span<const GameFactory* const> AllGames() {
  static constexpr std::array kGames = {&kGipf, &kNg};
  return kGames;
}

}  // namespace vierer::api
