// The rules of any game: a position, and the turns that led to it.

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/turn.h"
#include "base/message.h"

namespace vierer::api {

class Editor;
class Searches;
class Views;

struct Ending {
  std::optional<Seat> winner;  // None in a draw.
  base::Message reason;
  // If a position was typed in and is already over: the likely typing mistake.
  base::Message advice = {};
};

// Const methods may run on several threads at once.
class State {
 public:
  virtual ~State() = default;
  virtual std::unique_ptr<State> Clone() const = 0;

  // The present position.

  virtual std::string Position() const = 0;
  // The same string for all positions that are symmetric to each other.
  virtual std::string CanonicalPosition() const = 0;
  virtual int Players() const = 0;
  virtual Seat Mover() const = 0;
  // Requires an index below Players().
  virtual Seat SeatAt(int index) const = 0;
  // True if every game ends, so that it can be solved to the end.
  virtual bool IsFinite() const = 0;
  // Nothing while the rules let the game go on.
  virtual std::optional<Ending> End() const = 0;
  // End(), or else a draw by repetition or by length. Turns can still be played
  // after such a draw.
  virtual std::optional<Ending> Verdict() const = 0;

  // Its moves.

  // The distinct moves, ordered by name; numbers by their value.
  virtual std::vector<Move> Moves() const = 0;
  // Their names alone, which is quicker.
  virtual std::vector<std::string> MoveNames() const = 0;
  // Every way to enter each move, ordered by index.
  virtual std::vector<Action> Actions() const = 0;
  // The indices are below this, except in the most extreme of GIPF's positions.
  virtual int ActionCount() const = 0;
  // Every way to enter each move, under its own name.
  virtual std::vector<Move> Inputs() const = 0;
  // The same with their effects, for a board that is played by hand.
  virtual std::vector<MoveInput> MoveInputs() const = 0;
  // A move's full names, position and effects.
  virtual Turn TurnOf(const Move& move) const = 0;
  // Reads exactly one turn. Its move is named as in Moves(), and its effects
  // are those of the turn as written.
  virtual absl::StatusOr<Turn> ParseTurn(absl::string_view text) const = 0;
  // Quicker: the move alone, with `text` as its name.
  virtual absl::StatusOr<Move> ParseMove(absl::string_view text) const = 0;
  // All that the text can mean, for a person who can be asked which he meant.
  virtual absl::StatusOr<std::vector<Turn>> ParseChoices(
      absl::string_view text) const = 0;

  // The turns so far.

  // Requires a move of the present position.
  virtual void Play(const Move& move) = 0;
  // Takes back the last turn, if there is one.
  virtual void Undo() = 0;
  // The position string before the first turn.
  virtual std::string Start() const = 0;
  virtual int TurnsPlayed() const = 0;
  // Counted from 0, and named as a record writes it.
  virtual Move PlayedMove(int turn) const = 0;

  // The game's other parts, for api/ alone: see api/binding/parts.h.
  virtual const Views& views() const = 0;
  virtual const Searches& searches() const = 0;
  virtual Editor& editor() = 0;
};

// A copy with the move played.
std::unique_ptr<State> After(const State& state, const Move& move);
// A copy with all turns taken back.
std::unique_ptr<State> AtStart(const State& state);
// Nothing before the first turn.
std::optional<Turn> LastTurn(const State& state);
// As a record writes them.
std::vector<std::string> TurnNames(const State& state);

}  // namespace vierer::api
