// What the API promises of every game on the list, checked on random games.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "api/views.h"
#include "base/random.h"

namespace vierer::api {
namespace {

std::unique_ptr<Game> ReadBack(const std::string& file) {
  std::istringstream bytes(file);
  return FileReader(bytes).Next().value_or(Opened()).value();
}

class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  // Calls `check` before each turn of a few random games.
  template <typename Check>
  static void InRandomGames(const Check& check) {
    constexpr int kGames = 2;
    constexpr int kMaxTurns = 40;
    base::Random random(1);
    for (int number = 0; number < kGames; ++number) {
      const std::unique_ptr<Game> game = OpenVariant(GetParam()).value();
      for (int turn = 0; turn < kMaxTurns && !game->state().End(); ++turn) {
        SCOPED_TRACE(game->state().Position());
        check(*game);
        const std::vector<Move> inputs = game->state().Inputs();
        game->Play(inputs[random.Below(std::ssize(inputs))]);
      }
      EXPECT_EQ(game->state().Moves().empty(), game->state().End().has_value());
    }
  }
};

TEST_P(EveryGame, PlaysAMoveByItsValueAsByEachOfItsNames) {
  InRandomGames([](const Game& game) {
    for (const Move& move : game.state().Moves()) {
      EXPECT_EQ(After(game.state(), move)->Position(), move.position);
      EXPECT_EQ(game.state().TurnOf(move).move.name, move.name);
      std::vector<std::string> names = move.other_names;
      names.insert(names.end(), {move.name, move.compact});
      for (const std::string& name : names) {
        const Turn turn = game.state().ParseTurn(name).value();
        EXPECT_EQ(After(game.state(), turn.move)->Position(), move.position);
        EXPECT_EQ(After(game.state(), game.state().ParseMove(name).value())
                      ->Position(),
                  move.position);
      }
    }
  });
}

TEST_P(EveryGame, ListsTheSameMovesInEveryWay) {
  InRandomGames([](const Game& game) {
    const State& state = game.state();
    std::set<std::string> by_moves;
    std::set<std::string> by_inputs;
    for (const Move& move : state.Moves()) by_moves.insert(move.position);
    for (const MoveInput& each : state.MoveInputs()) {
      by_inputs.insert(After(state, each.input)->Position());
    }
    EXPECT_EQ(by_inputs, by_moves);
    EXPECT_EQ(Perft(state, 1, {}).sequences, by_moves.size());
  });
}

TEST_P(EveryGame, NumbersItsMovesAndNamesThemQuickly) {
  InRandomGames([](const Game& game) {
    const State& state = game.state();
    std::vector<std::string> names;
    std::set<std::string> by_moves;
    for (const Move& move : state.Moves()) {
      names.push_back(move.name);
      by_moves.insert(move.position);
    }
    EXPECT_EQ(state.MoveNames(), names);
    std::set<std::string> by_actions;
    int last = -1;
    for (const Action& action : state.Actions()) {
      EXPECT_LT(std::exchange(last, action.index), action.index);
      by_actions.insert(After(state, action.move)->Position());
    }
    EXPECT_LT(last, state.ActionCount());
    EXPECT_EQ(by_actions, by_moves);
  });
}

TEST_P(EveryGame, HasEachPieceInItsGrid) {
  InRandomGames([](const Game& game) {
    size_t pieces = 0;
    const Board board = BoardOf(game.state());
    for (const auto& [sign, places] : board.pieces) pieces += places.size();
    const Grid grid = GridOf(game.state());
    EXPECT_EQ(grid.pieces.size(), grid.rows * grid.columns);
    EXPECT_EQ(grid.ground.size(), grid.pieces.size());
    EXPECT_EQ(
        std::ranges::count_if(grid.pieces, [](int cell) { return cell > 0; }),
        pieces);
  });
}

TEST_P(EveryGame, TakesBackAndReplaysItsTurns) {
  InRandomGames([](const Game& game) {
    const State& state = game.state();
    const std::unique_ptr<State> replayed = AtStart(state);
    EXPECT_EQ(replayed->Position(), state.Start());
    for (int turn = 0; turn < state.TurnsPlayed(); ++turn) {
      replayed->Play(state.PlayedMove(turn));
    }
    EXPECT_EQ(replayed->Position(), state.Position());
    if (const std::optional<Turn> last = LastTurn(state)) {
      EXPECT_EQ(last->move.position, state.Position());
    }
  });
}

TEST_P(EveryGame, ReadsBackWhatItWrites) {
  InRandomGames([](const Game& game) {
    const std::string position = game.state().Position();
    EXPECT_EQ(OpenPosition(position).value()->state().Position(), position);
    EXPECT_EQ(ReadBack(ProblemFile(game))->state().Position(), position);
    const std::unique_ptr<Game> record = ReadBack(RecordFile(game));
    EXPECT_EQ(record->state().Position(), position);
    EXPECT_EQ(TurnNames(record->state()), TurnNames(game.state()));
  });
}

TEST_P(EveryGame, SolvesForTheMovesThatWinAtOnce) {
  Searcher searcher = Searcher::Create(1).value();
  InRandomGames([&](const Game& game) {
    const State& state = game.state();
    std::vector<std::string> winning;
    for (const Move& move : state.Moves()) {
      const std::optional<Seat> winner =
          After(state, move)->End().value_or(Ending()).winner;
      if (winner && winner->index == state.Mover().index) {
        winning.push_back(move.name);
      }
    }
    const Solution solution = searcher.Solve(state, {.max_moves = 1}, {});
    std::vector<std::string> keys;
    keys.reserve(solution.keys.size());
    for (const Move& key : solution.keys) keys.push_back(key.name);
    EXPECT_EQ(keys, winning);
    EXPECT_EQ(solution.stop, winning.empty() ? Stop::kNoWin : Stop::kSolved);
  });
}

TEST_P(EveryGame, AnalysesOnlyTheMovesAskedForAndGivesALineThatCanBePlayed) {
  Searcher searcher = Searcher::Create(1).value();
  InRandomGames([&](const Game& game) {
    const Move last = game.state().Moves().back();
    const Analysis analysis = searcher.Analyse(
        game.state(), {.request = {.depth = 2}, .search_moves = {last}}, {});
    ASSERT_EQ(analysis.lines.size(), 1);
    EXPECT_EQ(analysis.lines[0].moves[0].position, last.position);
    const std::unique_ptr<State> state = game.state().Clone();
    for (const Move& move : analysis.lines[0].moves) {
      const Turn named = state->ParseTurn(move.name).value();
      state->Play(move);
      EXPECT_EQ(state->Position(), named.move.position);
    }
  });
}

TEST_P(EveryGame, DropsTheResultWhenATurnIsPlayed) {
  const std::unique_ptr<Game> game = OpenVariant(GetParam()).value();
  game->record().notes.result = "Adjourned";
  EXPECT_FALSE(game->Play("z99").ok());
  EXPECT_EQ(game->record().notes.result, "Adjourned");
  game->Play(game->state().Moves().front());
  EXPECT_EQ(game->record().notes.result, "");
}

TEST_P(EveryGame, RefusesAMoveOfAnotherPositionAndRefutesNothingAtTheEnd) {
  const std::unique_ptr<Game> game = OpenVariant(GetParam()).value();
  EXPECT_THROW(game->Play(Move{.name = "4"}), std::invalid_argument);
  const Move first = game->state().Moves().front();
  base::Random random(1);
  while (!game->state().End()) {
    const std::vector<Move> moves = game->state().Moves();
    game->Play(moves[random.Below(std::ssize(moves))]);
  }
  const std::string end = game->state().Position();
  EXPECT_THROW(game->Play(first), std::invalid_argument);
  EXPECT_EQ(game->state().Position(), end);
  Searcher searcher = Searcher::Create(1).value();
  EXPECT_THROW(searcher.Analyse(game->state(), {.search_moves = {first}}, {}),
               std::invalid_argument);
  EXPECT_FALSE(
      searcher.Refute(game->state(), {game->state().SeatAt(0), 1}, 1, {})
          .decided);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame,
                         testing::ValuesIn(VariantNames()),
                         [](const auto& variant) {
                           return absl::StrReplaceAll(variant.param,
                                                      {{"-", "_"}});
                         });

}  // namespace
}  // namespace vierer::api
