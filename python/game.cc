// Games: opening, playing, showing and saving them.

#include "api/game.h"

#include <algorithm>
#include <optional>
#include <sstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "api/save.h"
#include "api/views.h"
#include "base/environment.h"
#include "base/words.h"
#include "python/bindings.h"
#include "python/errors.h"

namespace vierer::python {
namespace {

using api::Game;
using Text = std::optional<std::string>;

class Reader {
 public:
  Reader(const nb::bytes& file, const api::ReadOptions& options)
      : bytes_(std::string(file.c_str(), file.size())),
        reader_(bytes_, options) {}

  // Null at the end.
  std::unique_ptr<Game> Next() {
    std::optional<api::Opened> game = reader_.Next();
    return game ? Checked(*std::move(game)) : nullptr;
  }

 private:
  std::istringstream bytes_;
  api::FileReader reader_;
};

// Whoever began a pasted board becomes the first player. If that is 2, board()
// would give other numbers than the array had, so this swaps them back.
api::Opened WithNumbersKept(std::unique_ptr<Game> game,
                            const api::ReadOptions& options) {
  if (!game->state().SeatAt(0).name.ends_with('2')) return game;
  return api::OpenPosition(
      absl::StrReplaceAll(game->state().Position(), {{"a", "b"}, {"b", "a"}}),
      {.first_column = options.first_column});
}

// A goal is about the position that it was set for, so these three drop it.

void Play(Game& game, const std::string& turns) {
  if (const absl::StatusOr<api::Move> move = game.state().ParseMove(turns);
      move.ok()) {
    game.Play(*move);
  } else if (base::Words(turns).empty()) {
    Check(move.status());
  } else {
    Check(game.Play(turns));
  }
  game.record().goal.reset();
}

api::Move MoveOfAction(const Game& game, int64_t index) {
  std::vector<api::Action> actions = game.state().Actions();
  if (actions.empty()) throw Failure(base::Error("no-action-left"));
  const auto found = std::ranges::find(actions, index, &api::Action::index);
  if (found == actions.end())
    throw Failure(base::Error("no-such-action", index));
  return std::move(found->move);
}

void PlayAction(Game& game, int64_t index) {
  game.Play(MoveOfAction(game, index));
  game.record().goal.reset();
}

void Undo(Game& game) {
  if (game.state().TurnsPlayed() == 0)
    throw Failure(base::Error("nothing-to-undo"));
  game.Undo();
  game.record().goal.reset();
  game.record().notes.result.clear();
}

std::vector<int> LegalActions(const Game& game) {
  const std::vector<api::Action> actions = game.state().Actions();
  std::vector<int> indices(actions.size());
  std::ranges::transform(actions, indices.begin(), &api::Action::index);
  return indices;
}

// The first of those that make this move.
int ActionOfMove(const Game& game, const std::string& name) {
  const api::State& state = game.state();
  const std::string position = Checked(state.ParseTurn(name)).move.position;
  for (const api::Action& action : state.Actions()) {
    if (api::After(state, action.move)->Position() == position)
      return action.index;
  }
  throw std::logic_error(name + " has no action");
}

nb::object ActionMask(const Game& game) {
  const size_t count = game.state().ActionCount();
  std::vector<uint8_t> mask(count);
  for (const size_t index : LegalActions(game)) {
    if (index < count) mask[index] = 1;
  }
  return ArrayOf(std::move(mask), {count});
}

nb::object Plane(const Game& game, std::vector<int16_t> api::Grid::* plane) {
  api::Grid grid = api::GridOf(game.state());
  return ArrayOf(std::move(grid.*plane), {static_cast<size_t>(grid.rows),
                                          static_cast<size_t>(grid.columns)});
}

std::optional<int> Winner(const Game& game) {
  const std::optional<api::Ending> ending = game.state().Verdict();
  if (!ending || !ending->winner) return std::nullopt;
  return ending->winner->index;
}

Text GoalOf(const Game& game) {
  const std::optional<Goal>& goal = game.record().goal;
  return goal ? Text(GoalText(*goal)) : std::nullopt;
}

// A record leaves the goal out, unless it is a solution with variations.
std::string RecordWithGoal(const Game& game) {
  std::string record = api::RecordFile(game);
  const Text goal = GoalOf(game);
  if (!goal || absl::StrContains(record, "\nGoal:")) return record;
  return absl::StrCat(record, "Goal: ", *goal, "\n");
}

void BindFacts(nb::class_<Game>& type) {
  type.def("position", [](const Game& game) { return game.state().Position(); })
      .def("start", [](const Game& game) { return game.state().Start(); })
      .def("turns",
           [](const Game& game) { return api::TurnNames(game.state()); })
      .def("players", [](const Game& game) { return game.state().Players(); })
      .def("mover", [](const Game& game) { return game.state().Mover().index; })
      .def("over",
           [](const Game& game) { return game.state().Verdict().has_value(); })
      .def("winner", Winner)
      .def("title", [](const Game& game) { return game.record().title; })
      .def("goal", GoalOf)
      .def("reserves",
           [](const Game& game) { return api::BoardOf(game.state()).reserves; })
      .def("board",
           [](const Game& game) { return Plane(game, &api::Grid::pieces); })
      .def("ground",
           [](const Game& game) { return Plane(game, &api::Grid::ground); })
      .def("picture",
           [](const Game& game) { return api::Picture(game.state()); })
      .def("svg",
           [](const Game& game) {
             return svg::Document({api::DiagramOf(game)});
           })
      .def("record", RecordWithGoal);
}

void BindMoves(nb::class_<Game>& type) {
  type.def("moves", [](const Game& game) { return game.state().MoveNames(); })
      .def("play", Play)
      .def("undo", Undo)
      .def("action_count",
           [](const Game& game) { return game.state().ActionCount(); })
      .def("legal_actions", LegalActions)
      .def("action_mask", ActionMask)
      .def("play_action", PlayAction)
      .def("action_of", ActionOfMove)
      .def("move_of", [](const Game& game, int64_t index) {
        return game.state().TurnOf(MoveOfAction(game, index)).move.name;
      });
}

}  // namespace

api::Opened OpenAnything(const std::string& text,
                         const api::ReadOptions& options) {
  const std::string word =
      absl::AsciiStrToLower(absl::StripAsciiWhitespace(text));
  // Any other single word gets the list of variants as its error.
  const bool is_name = !word.empty() && absl::ascii_isalpha(word[0]) &&
                       word.find_first_of("/ ") == word.npos;
  if (is_name || !api::VariantSummary(word).empty()) {
    return api::OpenVariant(word, options);
  }
  if (absl::StrContains(word, 'x') && base::IsMadeOf(word, "0123456789x")) {
    return api::OpenSize(word, options);
  }
  api::Opened game = api::OpenPosition(text, options);
  return game.ok() && word.starts_with('[')
             ? WithNumbersKept(*std::move(game), options)
             : std::move(game);
}

void BindGame(nb::module_& module) {
  nb::class_<api::ReadOptions>(module, "ReadOptions")
      .def(nb::init<>())
      .def_rw("to_move", &api::ReadOptions::to_move,
              nb::for_setter(nb::arg("value").none()))
      .def_rw("reserve", &api::ReadOptions::reserve,
              nb::for_setter(nb::arg("value").none()))
      .def_rw("rules", &api::ReadOptions::rules,
              nb::for_setter(nb::arg("value").none()))
      .def_rw("first_column", &api::ReadOptions::first_column,
              nb::for_setter(nb::arg("value").none()));
  nb::class_<Reader>(module, "Reader")
      .def(nb::init<const nb::bytes&, const api::ReadOptions&>())
      .def("next", &Reader::Next);
  module.def("open",
             [](const std::string& text, const api::ReadOptions& options) {
               return Checked(OpenAnything(text, options));
             });

  nb::class_<Game> type(module, "Game");
  type.def("clone", &Game::Clone)
      .def("set_players",
           [](Game& game, int players) { Check(game.SetPlayers(players)); })
      .def("set_goal",
           [](Game& game, const std::string& text) {
             Check(game.SetGoal(text));
           })
      .def("save", [](const Game& game, const nb::bytes& path) {
        Check(base::SaveAtomically(base::PathOf({path.c_str(), path.size()}),
                                   RecordWithGoal(game)));
      });
  BindFacts(type);
  BindMoves(type);
}

}  // namespace vierer::python
