#include "engine/gipf/setup.h"

#include <cstdint>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

using base::Error;

std::string Listed(const Setup& setup, Bits spots) {
  return absl::StrJoin(PieceNames({.gipfs = setup.gipfs}, spots), " ");
}

}  // namespace

Setup Setup::Of(const Position& position) {
  return {.pieces = {position.PiecesOf(kWhite), position.PiecesOf(kBlack)},
          .gipfs = position.gipfs,
          .reserve = {position.ReserveOf(kWhite), position.ReserveOf(kBlack)},
          .entering = {position.Enters(kWhite), position.Enters(kBlack)},
          .mover = position.mover,
          .rules = position.rules};
}

int PiecesOnBoard(const Setup& setup, Player player) {
  return Count(setup.pieces[player]) +
         Count(setup.pieces[player] & setup.gipfs);
}

absl::Status CheckPieces(const Setup& setup, Player player) {
  const Bits pieces = setup.pieces[player];
  if (setup.rules == Rules::kBasic && (pieces & setup.gipfs) != 0) {
    return Error("gipf-under-basic-rules", PlayerMessage(player),
                 Listed(setup, pieces & setup.gipfs));
  }
  if (PiecesOnBoard(setup, player) > kMaxPiecesEach) {
    return Error("too-many-on-board", PlayerMessage(player),
                 PiecesOnBoard(setup, player), kMaxPiecesEach);
  }
  if (player == setup.mover) return absl::OkStatus();
  Bits unremoved_row = 0;
  ForEachRow(pieces, setup.pieces[0] | setup.pieces[1], [&](Bits row) {
    if ((row & ~setup.gipfs) != 0) unremoved_row = row;
  });
  if (unremoved_row != 0) {
    return Error("row-not-removed", PlayerMessage(player),
                 Listed(setup, unremoved_row));
  }
  return absl::OkStatus();
}

absl::Status CheckReserve(const Setup& setup, Player player) {
  const int on_board = PiecesOnBoard(setup, player);
  if (setup.reserve[player] > kMaxPiecesEach - on_board) {
    return Error("too-many-with-reserve", PlayerMessage(player), on_board,
                 setup.reserve[player], kMaxPiecesEach);
  }
  return absl::OkStatus();
}

absl::Status CheckEntering(const Setup& setup, Player player) {
  if (!setup.entering[player]) return absl::OkStatus();
  if (setup.rules != Rules::kTournament) {
    return Error("entering-under-other-rules", RulesName(setup.rules));
  }
  if ((setup.pieces[player] & setup.gipfs) == 0 && setup.reserve[player] < 2) {
    return Error("reserve-too-small-to-enter", PlayerMessage(player));
  }
  return absl::OkStatus();
}

absl::StatusOr<Position> PositionOf(const Setup& setup) {
  for (const auto check : {CheckPieces, CheckReserve, CheckEntering}) {
    VIERER_TRY(check(setup, kWhite));
    VIERER_TRY(check(setup, kBlack));
  }
  const Player me = setup.mover;
  const Player them = Opponent(me);
  return Position{.mine = setup.pieces[me],
                  .theirs = setup.pieces[them],
                  .gipfs = setup.gipfs,
                  .my_reserve = static_cast<uint8_t>(setup.reserve[me]),
                  .their_reserve = static_cast<uint8_t>(setup.reserve[them]),
                  .i_enter = setup.entering[me],
                  .they_enter = setup.entering[them],
                  .mover = me,
                  .rules = setup.rules};
}

std::string EnteringText(const Position& position) {
  const std::string letters = absl::StrCat(position.Enters(kWhite) ? "w" : "",
                                           position.Enters(kBlack) ? "b" : "");
  return letters.empty() ? "-" : letters;
}

absl::StatusOr<Entering> ParseEntering(absl::string_view text) {
  Entering entering = {};
  const std::string folded = base::Fold(text);
  for (const absl::string_view word : base::Words(folded, " \t,")) {
    if (const std::optional<Player> player = ParsePlayer(word)) {
      entering[*player] = true;
    } else if (base::IsOneOf(word, "wb bw both beide")) {
      entering = {true, true};
    } else if (!base::IsOneOf(word, "- – none keiner and und")) {
      return Error("bad-entering", text);
    }
  }
  return entering;
}

}  // namespace vierer::gipf
