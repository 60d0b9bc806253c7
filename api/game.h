// The door between the games' templates and every front end.

#ifndef VIERER_API_GAME_H_
#define VIERER_API_GAME_H_

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/evaluation.h"
#include "api/tables.h"
#include "api/turn.h"
#include "base/message.h"
#include "formats/svg.h"
#include "formats/text/record.h"
#include "search/analysis.h"
#include "search/limits.h"
#include "search/solution.h"

namespace vierer::api {

struct Seat {
  int index = 0;       // From 0, in the order of play.
  std::string letter;  // As in position strings: "w".
  std::string name;    // "White".
};

struct Move {
  std::string name;
  std::vector<std::string> other_names;  // Other turns with the same effect.
  std::string position;                  // The position string after it.
  // The name in letters and digits alone, as the protocol's clients need it.
  std::string compact = {};
};

struct Turn {
  Move move;
  Seat mover;
  Effects effects = {};
};

// One way to enter a move. Its positions may be left out.
struct MoveInput {
  Move input;  // As Inputs() names it.
  Turn turn;
};

struct Ending {
  std::optional<Seat> winner;  // None in a draw.
  base::Message reason;
  // Where a position that was typed is over, the likely slip. May be empty.
  base::Message advice;
};

using Diagram = svg::Diagram;
using Notes = text::Notes;

using Clock = search::Clock;
using Keys = search::Keys;
using Limits = search::Limits;
using PerftCount = search::PerftCount;
using Progress = search::Progress;
using Result = search::Result;
using Task = search::Task;
using Answer = search::Answer<Move>;
using Refutation = search::Refutation<Move>;
using Solution = search::Solution<Move>;

using Budget = search::Budget;
using GameClock = search::GameClock;
using Method = search::Method;
using Request = search::Request;
using Score = search::Score;
using Line = search::Line<Move>;
using Analysis = search::Analysis<Move>;
using search::ChanceOf;
using search::kMaxDepth;
using search::kMostThreads;
using search::kStrongestLevel;
using search::kWeakestLevel;

struct Question {
  Request request = {};
  // The first moves to choose from, as Describe() gives them. Empty for all.
  std::vector<Move> search_moves = {};
  // Called with each new opinion but the last, on the thread that asked.
  std::function<void(const Analysis&)> on_progress = nullptr;
  // Clear the tables when it changes, since they hold the last one's opinions.
  Evaluation evaluation = {};
};

// For a person who is new to a game. Lines of at most 79 letters, each ended.
struct Primer {
  std::string rules;
  std::string moves;  // How to write one.
};

// One game: its start, and the turns since. "The position" is the one after
// them. api/open.h makes games. Const methods may run at the same time, each
// with tables of its own.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> Clone() const = 0;

  // Title and goal come from the file, if at all. The goal is "win in so many
  // moves".
  virtual std::string Title() const = 0;
  virtual void SetTitle(std::string title) = 0;
  virtual std::optional<int> Goal() const = 0;

  virtual std::string Position() const = 0;
  // The same string for all positions that are symmetric to each other.
  virtual std::string CanonicalPosition() const = 0;
  virtual Seat Mover() const = 0;
  virtual int Players() const { return 2; }
  // Refused, unless the game is for any number and has not begun.
  virtual absl::Status SetPlayers(int players) {
    if (players == Players()) return absl::OkStatus();
    return absl::InvalidArgumentError("this game is for two players only");
  }
  // Whether every game ends, so that it can be solved to the end.
  virtual bool IsFinite() const { return false; }
  // Nothing while the game goes on.
  virtual std::optional<Ending> End() const = 0;

  // The board, drawn in text.
  virtual std::string Picture() const = 0;
  // A file with that picture, which reads back as the position.
  virtual std::string File() const = 0;

  // The distinct moves, ordered by name; numbers by their value.
  virtual std::vector<Move> Moves() const = 0;
  // Plays a list of turns. If one is wrong, none is played.
  virtual absl::Status Play(absl::string_view turns) = 0;

  virtual PerftCount Perft(int depth, const Limits& limits) const = 0;

  // Empties `tables` first. Keys are ordered by name. So that memory stays
  // bounded, at most search::kMostListed of them are listed, and fewer if they
  // have very many names; and the moves of a line lack their positions past the
  // first 8 MB.
  virtual Solution Solve(const Task& task, const Limits& limits,
                         Tables& tables) const = 0;

  // The quickest answer to each of the mover's moves, the longest defence
  // first, and cut like the keys of Solve(). Requires that `attacker` is
  // another player, and wins within `moves`.
  // Builds on what `tables` hold. Nothing if a limit comes first.
  virtual std::optional<std::vector<Answer>> AnswerDefences(
      const Seat& attacker, int moves, const Limits& limits,
      Tables& tables) const = 0;

  // From here on all have defaults, so that a game of your own may leave them
  // out.

  // Requires an index below Players().
  virtual Seat SeatAt(int index) const;
  // The position string before the turns.
  virtual std::string Start() const { return Position(); }
  virtual int TurnsPlayed() const { return 0; }
  // As a record writes them.
  virtual std::vector<std::string> TurnNames() const { return {}; }
  // Nothing before the first.
  virtual std::optional<Turn> LastTurn() const { return std::nullopt; }
  // Takes back the last turn, if there is one.
  virtual void Undo() {}
  // End(), or else a draw that is called in play: by repetition, or by length.
  // Play() still takes turns after such a draw.
  virtual std::optional<Ending> Verdict() const { return End(); }

  // The moves unmerged: every way to enter each, under its own name.
  virtual std::vector<Move> Inputs() const { return Moves(); }
  // What exactly one turn would do, or why it is illegal. Its move is named as
  // in Moves(); its effects are those of the turn as written.
  virtual absl::StatusOr<Turn> Describe(absl::string_view turn) const;
  // The same for a person at the board, who is asked where he has left a choice
  // open: all that the turn may mean.
  virtual absl::StatusOr<std::vector<Turn>> Choices(
      absl::string_view turn) const;
  // Picture(), in pieces that can be coloured.
  virtual std::vector<Stroke> Strokes() const { return {{.text = Picture()}}; }

  virtual Primer GetPrimer() const { return {}; }

  virtual Notes GetNotes() const { return {}; }
  virtual void SetNotes(const Notes& /*notes*/) {}
  // A file that reads back as the whole game: start, turns, title and notes.
  virtual std::string Record() const { return File(); }

  // The best moves, as far as a search can tell. Builds on what `tables` hold.
  // It heeds the draws of Verdict(), but searches even after one. Only the
  // move to play is sure to have its position and other names, and only at the
  // end.
  virtual Analysis Analyse(const Question& question, const Limits& limits,
                           Tables& tables) const;
  // The time that the mover should take for this turn.
  virtual Budget BudgetFor(const GameClock& clock) const;

  virtual void SetGoal(std::optional<int> /*moves*/) {}
  // Every input with its effects, for a board that is played by hand.
  virtual std::vector<MoveInput> MoveInputs() const;
  // The board for print, with its title and goal. svg::Document() frames it.
  virtual Diagram GetDiagram() const { return {}; }
  // A move after which `attacker`, who is another player, has no win within
  // `moves`. Empties `tables` first. Requires a game that is not over.
  virtual Refutation Refute(const Seat& /*attacker*/, int /*moves*/,
                            const Limits& /*limits*/,
                            Tables& /*tables*/) const {
    return {};
  }
  // Moves are read and named with their columns counted from here, 0 or 1. A
  // game without numbered columns ignores it.
  virtual void SetFirstColumn(int /*first_column*/) {}
  // All moves of the record, with "(" and ")" around each variation and each
  // comment in braces.
  virtual std::vector<std::string> AnnotatedTurns() const {
    return TurnNames();
  }
};

}  // namespace vierer::api

#endif  // VIERER_API_GAME_H_
