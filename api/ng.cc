// Binds 4Gewinnt-NG to the door.

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/game_of.h"
#include "api/kind.h"
#include "api/open.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/files.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/picture.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/recognition.h"
#include "engine/ng/setup.h"
#include "engine/text/errors.h"
#include "engine/text/sheets.h"
#include "search/ng/forms.h"
#include "search/ng/prover.h"
#include "search/ng/score.h"

namespace vierer::api {
namespace {

using ng::Cell;
using ng::Position;

struct Binding {
  using Prover = ng::Prover;
  using Record = ng::Record;

  static constexpr auto CanonicalString = ng::CanonicalString;
  static constexpr auto Picture = ng::Picture;
  static constexpr auto File = ng::WriteBoardFile;
  static constexpr auto Play = ng::PlayTurns;
  static constexpr auto SetPlayers = ng::SetPlayers;
  static constexpr auto Perft = ng::Perft;

  static const Position& Now(const Record& record) { return record.now; }
  static std::string String(const Position& position) {
    return ng::PositionString(position);
  }

  static std::string Name(const Position& position, Cell move) {
    return std::to_string(position.ColumnFor(move) + 1);
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<Cell>& moves) {
    std::vector<Move> named;
    for (const Cell move : moves) {
      Move& added = named.emplace_back();
      added.name = Name(position, move);
      added.position = String(After<ng::Ng>(position, move));
      for (int column = position.ColumnFor(move) + 1;
           column < position.Dimensions().width; ++column) {
        if (position.Landing(column) != move) continue;
        added.other_names.push_back(std::to_string(column + 1));
      }
    }
    return named;
  }
  static std::vector<Move> Moves(const Position& position) {
    std::vector<Cell> moves;
    ng::Ng::Generator().ForEachMove(position, [&](Cell move) {
      moves.push_back(move);
      return kGoOn;
    });
    return Named(position, moves);
  }

  static Seat SeatOf(Player player) {
    return {.index = player,
            .letter = ng::PlayerLetter(player),
            .name = ng::PlayerName(player)};
  }
  static Ending EndingOf(const Record& record) {
    const Outcome outcome = record.now.GetOutcome();
    Ending ending;
    if (outcome.HasWinner()) ending.winner = SeatOf(outcome.Winner());
    ending.reason = ng::ReasonOver(record.now);
    return ending;
  }

  static std::optional<int> Score(const Position& position,
                                  const Solution& solution) {
    if (!solution.shortest) return std::nullopt;
    return ng::PonsScore(position, solution.result, solution.moves);
  }
};

Opened Open(absl::StatusOr<ng::Record> record) {
  VIERER_TRY(record.status());
  return std::make_unique<GameOf<Binding>>(*std::move(record));
}

Opened FromLine(absl::string_view line) {
  return Open(ng::ParseRecordLine(line));
}
Opened FromSheet(const text::Sheet& sheet) {
  return Open(ng::ReadBoardFile(sheet));
}

constexpr std::array kVariants = {
    Variant{.name = "connect4", .start = "7/7/7/7/7/7 a 2"},
    // The same board as positions/ng/4gewinnt-ng.txt.
    Variant{
        .name = "4gewinnt-ng",
        .start =
            "10/1>6<1/10/3_2_3/10/2<4>2/3>2<3/_3##3_/2>>2<<2/10/#3__3# a 2"}};

}  // namespace

constinit const Kind kNg = {.variants = kVariants,
                            .claims_position = ng::LooksLikePosition,
                            .claims_sheet = ng::LooksLikeBoardFile,
                            .open_position = FromLine,
                            .open_sheet = FromSheet,
                            .look_of = ng::LookOf};

}  // namespace vierer::api
