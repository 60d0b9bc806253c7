// A game as it is opened, played and saved: its state and its record.
//
// api/open.h makes games, api/views.h shows and writes them, and
// api/searcher.h solves and analyses them.

#pragma once

#include <memory>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "api/searcher.h"
#include "api/state.h"
#include "api/tables.h"
#include "api/turn.h"
#include "formats/text/record.h"

namespace vierer::api {

// Plain data: title, goal, notes, and the tree of variations and comments.
using Record = text::Metadata;
using Notes = text::Notes;

class Game {
 public:
  Game(std::unique_ptr<State> state, Record record)
      : state_(std::move(state)), record_(std::move(record)) {}

  std::unique_ptr<Game> Clone() const;

  const State& state() const { return *state_; }
  const Record& record() const { return record_; }
  Record& record() { return record_; }

  // Both drop the record's result, since it does not hold for the new turns.

  // Requires a move of the present position.
  void Play(const Move& move);
  // Plays a list of turns as a record writes it. If one is wrong, none is
  // played.
  absl::Status Play(absl::string_view move_list);

  // The result stays. If it no longer fits, RecordFile() makes it a comment.
  void Undo() { state_->Undo(); }

  // Refused, unless the game is for any number of players and has not begun.
  absl::Status SetPlayers(int players);
  // Reads a goal as a file has it, for the present position.
  absl::Status SetGoal(absl::string_view text);
  // Moves are read and named with their columns counted from here, 0 or 1. A
  // game without numbered columns ignores it.
  void SetFirstColumn(int first_column);

  // Searcher::Solve(), for a program that needs no other search.
  Solution Solve(const Task& task, const Limits& limits, Tables& tables) const;

 private:
  std::unique_ptr<State> state_;
  Record record_;
};

}  // namespace vierer::api
