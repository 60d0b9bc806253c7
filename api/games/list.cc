// The list of games.

#include <array>

#include "api/binding/game_factory.h"

// One line for each game, with the GameFactory that its file in this folder
// defines. The first game is the default.
#define VIERER_FOR_EACH_GAME(GAME) \
  GAME(kGipf)                      \
  GAME(kNg)

#define VIERER_DECLARATION(factory) extern const GameFactory factory;
#define VIERER_ADDRESS(factory) &(factory),

namespace vierer::api {

VIERER_FOR_EACH_GAME(VIERER_DECLARATION)

constexpr std::array kGames = {VIERER_FOR_EACH_GAME(VIERER_ADDRESS)};
constinit const GameList kViererGames = kGames;

}  // namespace vierer::api
