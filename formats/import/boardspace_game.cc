#include "formats/import/boardspace_game.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"
#include "engine/gipf/turn_reader.h"

namespace vierer::importers {

using gipf::Bits;
using gipf::Point;

BoardspaceGame::BoardspaceGame(gipf::Rules rules)
    : start_of_turn_(gipf::StartPosition(rules)) {
  StartTurn();
}

absl::Status BoardspaceGame::Do(Player player, absl::string_view action,
                                std::span<const absl::string_view> arguments) {
  if (action == "start") {
    if (move_list_.empty() && arguments.size() == 1 &&
        absl::EqualsIgnoreCase(arguments[0], "P0"))
      return absl::OkStatus();
    return base::Error("sgf-unusual-start");
  }
  if (action == "resign")
    resigning_ = resigning_ ? std::nullopt : std::optional(player);
  if (base::IsOneOf(action,
                    "resign winontime offerdraw declinedraw acceptdraw"))
    return absl::OkStatus();
  if (action == "done" && (resigning_ || turn_.push.empty())) {
    // It confirms something else than a turn, unless a removal has ended the
    // game.
    return !resigning_ && gipf::EitherLacksGipf(turn_.position) &&
                   turn_.taken_before != 0
               ? EndTurn()
               : absl::OkStatus();
  }
  if (player != start_of_turn_.mover) return base::Error("sgf-wrong-mover");
  if (action == "done") return EndTurn();
  if (action == "pick") return absl::OkStatus();
  if (action == "drop" && turn_.push.empty()) {
    turn_.dot.reset();
    return absl::OkStatus();
  }
  if (action == "standard") {
    turn_.piece = turn_.piece == gipf::Piece::kGipf ? gipf::Piece::kSingle
                                                    : gipf::Piece::kGipf;
    return absl::OkStatus();
  }
  // These name a potential of the Matrx game first, or "None".
  if (base::IsOneOf(action, "pslide pdrop") && !arguments.empty() &&
      absl::EqualsIgnoreCase(arguments[0], "None")) {
    arguments = arguments.subspan(1);
  }
  std::vector<Point> points;
  const std::string joined =
      absl::AsciiStrToLower(absl::StrJoin(arguments, ""));
  for (absl::string_view rest = joined; !rest.empty();) {
    VIERER_TRY_ASSIGN(const gipf::MarkedPoint point, gipf::ConsumePoint(rest));
    points.push_back(point.point);
  }
  return DoAt(action, points);
}

absl::Status BoardspaceGame::DoAt(absl::string_view action,
                                  const std::vector<Point>& points) {
  if (points.size() == 2 && base::IsOneOf(action, "slide pslide slidefrom"))
    return Push(points[0], points[1]);
  if (points.size() != 1 ||
      !base::IsOneOf(action, "dropb pdrop pickb preserve remove")) {
    return base::Error("sgf-unknown-action");
  }
  const Point point = points[0];
  const Bits gipf_piece = point.Mask() & turn_.position.gipfs;
  if (action == "pickb") {
    if (!turn_.push.empty())
      turn_ = before_push_;  // The player takes his push back.
  } else if (action == "preserve") {
    turn_.staying ^= gipf_piece;
  } else if (action == "remove") {
    if (gipf_piece == 0) return RemoveRowAt(point);
    turn_.staying &= ~gipf_piece;
  } else if (point.IsDot() && turn_.push.empty()) {
    // Only rows of GIPF pieces can still stand. What is marked to go goes now.
    if ((Rows() & ~turn_.position.gipfs) == 0) Take(Rows() & ~turn_.staying);
    turn_.dot = point;
  } else if (turn_.dot) {
    return Push(*turn_.dot, point);
  } else {
    return base::Error("sgf-no-dot");
  }
  return absl::OkStatus();
}

absl::Status BoardspaceGame::Finish() {
  if (resigning_) {
    absl::StrAppend(&move_list_, " ", gipf::PlayerName(*resigning_),
                    " resigns");
    return absl::OkStatus();
  }
  return turn_.push.empty() && turn_.taken_before == 0 ? absl::OkStatus()
                                                       : EndTurn();
}

void BoardspaceGame::StartTurn() {
  turn_ = {.position = start_of_turn_,
           .piece = start_of_turn_.i_enter ? gipf::Piece::kGipf
                                           : gipf::Piece::kSingle};
  MarkStaying();
}

Bits BoardspaceGame::Rows() const {
  return gipf::ExtendedRows(turn_.position.mine, turn_.position.Occupied())
      .Union();
}

void BoardspaceGame::MarkStaying() {
  const gipf::Position& position = turn_.position;
  Bits in_a_row = 0;
  Bits in_two_rows = 0;
  gipf::ForEachRow(position.mine, position.Occupied(), [&](Bits row) {
    in_two_rows |= in_a_row & row;
    in_a_row |= row;
  });
  turn_.staying = position.gipfs & ((in_a_row & position.mine) | in_two_rows);
}

void BoardspaceGame::Take(Bits pieces) {
  (turn_.push.empty() ? turn_.taken_before : turn_.taken_after) |= pieces;
  turn_.position = gipf::Removed(turn_.position, pieces);
}

// A click on a dot means the row on a line from that dot.
absl::Status BoardspaceGame::RemoveRowAt(Point point) {
  std::vector<Bits> rows;
  gipf::ForEachRow(turn_.position.mine, turn_.position.Occupied(),
                   [&](Bits row) {
                     const auto leads_to_row = [&](const gipf::Push& push) {
                       return push.dot == point && (push.line & row) == row;
                     };
                     if ((row & point.Mask()) != 0 ||
                         std::ranges::any_of(gipf::kPushes, leads_to_row))
                       rows.push_back(row);
                   });
  if (rows.size() != 1) {
    return rows.empty() ? base::Error("sgf-no-row", point.Name())
                        : base::Error("sgf-two-rows", point.Name());
  }
  Take(rows[0] & ~turn_.staying);
  if (turn_.push.empty()) {
    MarkStaying();
    // Boardspace then offers a single piece, also while GIPF pieces may be
    // entered.
    if (Rows() == 0) turn_.piece = gipf::Piece::kSingle;
  }
  return absl::OkStatus();
}

absl::Status BoardspaceGame::Push(Point dot, Point towards) {
  const auto push =
      std::ranges::find_if(gipf::kPushes, [&](const gipf::Push& each) {
        return each.dot == dot && (each.line & towards.Mask()) != 0;
      });
  if (!turn_.push.empty() || push == gipf::kPushes.end() ||
      (push->line & ~turn_.position.Occupied()) == 0) {
    return base::Error("sgf-bad-push");
  }
  before_push_ = turn_;
  // Boardspace asks for a push even after a removal that has ended the game.
  if (gipf::EitherLacksGipf(turn_.position)) return absl::OkStatus();
  turn_.push = absl::StrCat(turn_.piece == gipf::Piece::kGipf ? "G" : "",
                            dot.Name(), "-", towards.Name());
  turn_.position = gipf::Pushed(turn_.position, *push, turn_.piece);
  MarkStaying();
  return absl::OkStatus();
}

// The rules are checked here, by playing the turn as we write it.
absl::Status BoardspaceGame::EndTurn() {
  if (!turn_.push.empty()) Take(Rows() & ~turn_.staying);
  const auto removal = [](Bits taken) {
    return "x" + absl::StrJoin(gipf::PieceNames({}, taken), ",");
  };
  std::vector<std::string> steps;
  if (turn_.taken_before != 0) steps.push_back(removal(turn_.taken_before));
  if (!turn_.push.empty()) steps.push_back(turn_.push);
  if (turn_.taken_after != 0) steps.push_back(removal(turn_.taken_after));
  const std::string turn = absl::StrJoin(steps, ";");
  VIERER_TRY_ASSIGN(const gipf::Position next,
                    gipf::ReadTurn(start_of_turn_, turn));
  if (next != gipf::Passed(turn_.position)) return base::Error("sgf-row-left");
  absl::StrAppend(&move_list_, " ", turn);
  start_of_turn_ = next;
  StartTurn();
  return absl::OkStatus();
}

}  // namespace vierer::importers
