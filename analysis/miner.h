// Finds problems in games: positions in which exactly one move reaches a goal.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <unordered_set>

#include "api/game.h"
#include "api/searcher.h"
#include "engine/goal.h"

namespace vierer::analysis {

// The kind of problem to look for. By its aim, the length is that of
//   kWin, kCapture            the shortest win or capture;
//   kSurvive, kOnlyDefence    the shortest threat that leaves only one move;
//   kBestMove                 the loss, which only one move puts off so long.
struct Wanted {
  Aim aim = Aim::kWin;
  int moves = 0;
  std::optional<int> seat = std::nullopt;  // The player to move.
};

struct Problem {
  std::shared_ptr<api::Game> game;  // With its goal.
  int moves = 0;
  api::Solution solution;  // With one key.
  // Of 100 other moves, how many a shallow search prefers to the key.
  int surprise = 0;
};

// No two of its problems are symmetric to each other.
class Miner {
 public:
  struct Settings {
    api::Limits limits;  // Its deadline does not count.
    // A position that takes longer to solve is skipped.
    api::Clock::duration solve_time;
    uint64_t seed = 0;
  };
  // Returns whether more are wanted.
  using Take = std::function<bool(Problem)>;

  Miner(const Settings& settings, api::Searcher& searcher)
      : settings_(settings), searcher_(searcher), random_(settings.seed) {}

  // The present position, if it is a new problem of that kind.
  std::optional<Problem> Try(const api::Game& game, const Wanted& wanted);
  // Every position of a game.
  void TryAllPositions(const api::Game& game, const Wanted& wanted,
                       const Take& take);
  // Plays a game on from `start`. It gives one problem at most, since two of
  // one game would be alike.
  std::optional<Problem> Play(const api::Game& start, const Wanted& wanted);

  // How many positions took longer than `solve_time`.
  int Skipped() const { return skipped_; }

 private:
  api::Solution Solve(const api::Game& game, Aim aim, std::optional<int> moves,
                      api::Keys keys = api::Keys::kNone);
  // Nothing unless the position is a problem of that kind.
  std::optional<api::Solution> SolveAs(const api::Game& game,
                                       const Wanted& wanted);
  int Surprise(const api::Game& game, const api::Move& key, int moves);
  void PlayOut(api::Game& game);
  // Both take turns back, until `first` turns are left.
  std::optional<Problem> WalkBack(api::Game& game, int first,
                                  const Wanted& wanted);
  std::optional<Problem> WalkBackFromWin(api::Game& game, int first,
                                         const Wanted& wanted);
  bool IsStopped() const { return settings_.limits.stop.stop_requested(); }

  Settings settings_;
  api::Searcher& searcher_;
  std::mt19937_64 random_;
  std::unordered_set<std::string> found_;
  int skipped_ = 0;
};

}  // namespace vierer::analysis
