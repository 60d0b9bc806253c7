#include "train/ng/random_games.h"

#include <array>
#include <utility>

#include "engine/game.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::train {
namespace {

using ng::Position;

ng::Setup RandomSetup(bool shaped, base::Random& random) {
  constexpr std::array kSpecial = {ng::Ground::kVoid, ng::Ground::kLeft,
                                   ng::Ground::kRight, ng::Ground::kBlock};
  const int width = shaped ? 6 + random.Below(3) : 7 + random.Below(4);
  ng::Setup setup = ng::Setup::Empty({width, 5 + random.Below(3)});
  const int percent = shaped ? 3 + random.Below(25) : 0;
  for (ng::Square& square : setup.squares) {
    if (square.ground == ng::Ground::kOrdinary && random.Below(100) < percent) {
      square.ground = kSpecial[random.Below(kSpecial.size())];
    }
  }
  return setup;
}

bool MoverCanWin(const Position& position) {
  return position.ForEachLanding([&](ng::Cell cell) {
    return position.Completes(position.Mover(), cell);
  });
}

}  // namespace

std::vector<Position> RandomGame(bool shaped, base::Random& random) {
  std::vector<Position> game = {Position(RandomSetup(shaped, random))};
  while (true) {
    std::vector<Position> quiet;
    for (const ng::Cell move : MovesOf<ng::Ng>(game.back())) {
      Position next = After<ng::Ng>(game.back(), move);
      if (!next.GetOutcome().IsOver() && !MoverCanWin(next)) {
        quiet.push_back(std::move(next));
      }
    }
    if (quiet.empty()) return game;
    game.push_back(quiet[random.Below(std::ssize(quiet))]);
  }
}

}  // namespace vierer::train
