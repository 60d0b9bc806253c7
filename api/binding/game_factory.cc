#include "api/binding/game_factory.h"

#include "base/processor.h"

namespace vierer::api {

VIERER_DECLARE_COPIES(kViererGames);

GameList AllGames() { return VIERER_FASTEST(kViererGames); }

}  // namespace vierer::api
