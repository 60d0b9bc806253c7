// Follows the clicks of a game on Boardspace, and writes its turns.
//
// A row goes with a click on it, or by itself when the player goes on. GIPF
// pieces are then taken unless they are marked to stay. Boardspace marks the
// player's own, and the opponent's where two rows cross.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"

namespace vierer::importers {

class BoardspaceGame {
 public:
  explicit BoardspaceGame(gipf::Rules rules);

  // `action` is in lower case, as in "dropb" with the arguments "E" and "1".
  absl::Status Do(Player player, absl::string_view action,
                  std::span<const absl::string_view> arguments);
  // After the last action.
  absl::Status Finish();
  const std::string& MoveList() const { return move_list_; }

 private:
  // A turn as far as it has been made.
  struct Progress {
    gipf::Position position;
    gipf::Bits staying = 0;
    gipf::Bits taken_before = 0;
    gipf::Bits taken_after = 0;
    gipf::Piece piece = gipf::Piece::kSingle;
    std::optional<gipf::Point> dot = std::nullopt;
    std::string push = {};
  };

  absl::Status DoAt(absl::string_view action,
                    const std::vector<gipf::Point>& points);
  void StartTurn();
  gipf::Bits Rows() const;
  void MarkStaying();
  void Take(gipf::Bits pieces);
  absl::Status RemoveRowAt(gipf::Point point);
  absl::Status Push(gipf::Point dot, gipf::Point towards);
  absl::Status EndTurn();

  gipf::Position start_of_turn_;
  Progress turn_;
  Progress before_push_;
  std::optional<Player> resigning_;
  std::string move_list_;
};

}  // namespace vierer::importers
