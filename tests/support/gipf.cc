#include "tests/support/gipf.h"

#include <algorithm>
#include <random>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_split.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "engine/gipf/turn_reader.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {
namespace {

class Dice {
 public:
  explicit Dice(uint32_t seed) : random_(seed) {}

  int Below(int bound) { return static_cast<int>(random_() % bound); }
  Rules AnyRules() { return static_cast<Rules>(Below(3)); }
  // Each of `spots` with the given chance, in tenths.
  Bits Some(Bits spots, int tenths) {
    Bits some = 0;
    for (const int spot : Each(spots))
      some |= Below(10) < tenths ? Bit(spot) : 0;
    return some;
  }

 private:
  std::mt19937 random_;
};

Position FromRandomPlay(Dice& dice) {
  std::vector<Position> game = {StartPosition(dice.AnyRules())};
  while (!OutcomeOf(game.back()).IsOver() && game.size() < 200) {
    const std::vector<Position> moves = MovesOf(game.back());
    game.push_back(moves[dice.Below(static_cast<int>(moves.size()))]);
  }
  const int length = static_cast<int>(game.size());
  return game[dice.Below(4) == 0 ? dice.Below(length)
                                 : std::max(0, length - 1 - dice.Below(10))];
}

absl::StatusOr<Position> Composed(Dice& dice) {
  Setup setup;
  setup.rules = dice.AnyRules();
  setup.mover = static_cast<Player>(dice.Below(2));
  const int density = 1 + dice.Below(4);
  for (const Player player : {kWhite, kBlack}) {
    const Bits line = kPushes[dice.Below(kLineCount)].line;
    const Bits own = (dice.Some(kSpots, density) | dice.Some(line, 7)) &
                     ~setup.pieces[Opponent(player)];
    setup.pieces[player] = own;
    setup.reserve[player] = dice.Below(6);
    setup.entering[player] =
        setup.rules == Rules::kTournament && dice.Below(4) == 0;
    if (setup.rules == Rules::kBasic) continue;
    setup.gipfs |= dice.Some(own, 1) | (dice.Below(5) == 0 ? own & line : 0);
  }
  return PositionOf(setup);
}

}  // namespace

void PrintTo(const Position& position, std::ostream* out) {
  *out << PositionString(position);
}

Position At(absl::string_view position) {
  return ParsePosition(position).value();
}

std::string Played(absl::string_view position, absl::string_view turns) {
  std::vector<Position> history = {At(position)};
  const absl::Status status = PlayTurns(turns, history);
  return status.ok() ? PositionString(history.back())
                     : std::string(status.message());
}

std::vector<Position> MovesOf(const Position& position) {
  return vierer::MovesOf<Gipf>(position);
}

std::set<std::string> Strings(const std::vector<Position>& positions) {
  std::set<std::string> strings;
  for (const Position& position : positions) {
    strings.insert(PositionString(position));
  }
  return strings;
}

std::set<std::string> SplitSet(absl::string_view joined) {
  return absl::StrSplit(joined, '|', absl::SkipEmpty());
}

std::vector<Position> RandomPositions(uint32_t seed, int count) {
  Dice dice(seed);
  std::vector<Position> positions;
  while (std::ssize(positions) < (count + kStride - 1) / kStride) {
    const absl::StatusOr<Position> position =
        positions.size() % 3 == 0 ? FromRandomPlay(dice) : Composed(dice);
    if (position.ok() && !OutcomeOf(*position).IsOver()) {
      positions.push_back(*position);
    }
  }
  return positions;
}

}  // namespace vierer::gipf
