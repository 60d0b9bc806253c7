#include "train/ng/random_games.h"

#include <utility>

#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/frame.h"
#include "engine/ng/setup.h"

namespace vierer::train {
namespace {

using ng::Position;

bool MoverCanWin(const Position& position) {
  return position.ForEachLanding([&](ng::Cell cell) {
    return position.Completes(position.Mover(), cell);
  });
}

// Empty, with arrows, voids and blocks in about so many of its cells.
ng::Setup RandomSetup(ng::Size size, int percent_special,
                      base::Random& random) {
  constexpr absl::string_view kSigns = "<<<>>>____##";
  auto setup = ng::Setup::Empty(size);
  for (ng::Cell cell = 0; cell < size.Cells(); ++cell) {
    if (size.RowOf(cell) < size.height && random.Below(100) < percent_special) {
      setup.squares[cell].ground =
          ng::Ground{kSigns[random.Below(kSigns.size())]};
    }
  }
  return setup;
}

}  // namespace

ng::Position RandomBoard(base::Random& random) {
  ng::Size size;
  do {
    const int sizes = random.Below(8) == 0 ? 22 : 9;
    size = {.width = 4 + random.Below(sizes),
            .height = 4 + random.Below(sizes)};
  } while (size.Cells() > ng::Frame<ng::TwoWords>::kBits);
  const int percent_special = random.Below(6) == 0 ? 0 : 3 + random.Below(20);
  return ng::Position(RandomSetup(size, percent_special, random));
}

std::vector<Position> RandomGame(bool shaped, base::Random& random) {
  const int width = shaped ? 6 + random.Below(3) : 7 + random.Below(4);
  const ng::Size size = {width, 5 + random.Below(3)};
  const int percent_special = shaped ? 3 + random.Below(25) : 0;
  std::vector<Position> game = {
      Position(RandomSetup(size, percent_special, random))};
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
