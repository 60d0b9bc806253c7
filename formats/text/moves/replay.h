// A game as the readers of move lists and results see it.

#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/message.h"
#include "engine/game.h"

namespace vierer::text {

class Replay {
 public:
  virtual ~Replay() = default;

  // Plays text that holds nothing but turns. It may have none.
  virtual absl::Status Play(absl::string_view turns) = 0;
  virtual void Undo() = 0;
  virtual int TurnsPlayed() const = 0;
  // The name of a turn that was played, counted from 0.
  virtual std::string TurnName(int turn) const = 0;

  virtual int Players() const = 0;
  virtual Player Mover() const = 0;
  virtual Outcome GetOutcome() const = 0;
  // True at the game's usual start.
  virtual bool IsAtStart() const = 0;
  virtual base::Message PlayerName(Player player) const = 0;
  virtual std::optional<Player> ParsePlayer(absl::string_view word) const = 0;

  // True if the game's turns are numbers. A number without a dot, or in
  // brackets, is then a turn and not a move number or a reserve.
  virtual bool TurnsAreNumbers() const = 0;
  // True if a goal may ask for the capture of a GIPF piece.
  virtual bool HasCaptures() const { return false; }
  // Whether a record's result fits the game as it stands.
  virtual absl::Status CheckResult(absl::string_view result) const = 0;
  // Whether the player who has just moved has so many pieces left.
  virtual absl::Status CheckReserve(int reserve) const = 0;
};

}  // namespace vierer::text
