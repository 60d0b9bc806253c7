// Whether the engine ever gives away the value of a game of Connect Four. The
// solver judges each of its moves, without the book.

#include <chrono>
#include <iostream>
#include <map>
#include <mutex>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "base/thread_pool.h"
#include "bench/parts/games.h"
#include "bench/parts/parts.h"

namespace vierer::bench {
namespace {

class PerfectPlayCheck {
 public:
  // The engine begins the even games.
  void Play(int number) {
    constexpr double kShareAtRandom = 0.3;
    std::mt19937 random(number);
    api::Searcher searcher = api::Searcher::Create(256).value();
    const auto game = api::OpenVariant("connect4").value();
    while (!game->state().End()) {
      if (game->state().Mover().index == number % 2) {
        Examine(*game, searcher);
      } else if (std::bernoulli_distribution(kShareAtRandom)(random)) {
        const std::vector<api::Move> moves = game->state().Moves();
        game->Play(moves[random() % moves.size()]);
      } else {
        game->Play(Solved(*game, searcher).keys.front());
      }
    }
    const int value = ValueOf(*game, searcher);
    const std::scoped_lock lock(mutex_);
    ++results_[game->state().Mover().index == number % 2 ? value : -value];
  }

  void Report() {
    absl::PrintF(
        "  +%d =%d -%d; of %d moves, %d were not proved and %d lost value\n",
        results_[1], results_[0], results_[-1], moves_, unproved_,
        faults_.size());
    if (faults_.empty()) return;
    throw std::runtime_error("the last move loses value in " +
                             absl::StrJoin(faults_, ", "));
  }

 private:
  void Examine(api::Game& game, api::Searcher& searcher) {
    const int before = ValueOf(game, searcher);
    searcher.Clear();
    const api::Line line = BestLine(game, std::chrono::seconds(1), searcher);
    game.Play(line.moves.front());
    const int after = -ValueOf(game, searcher);
    const std::scoped_lock lock(mutex_);
    ++moves_;
    unproved_ += line.proved ? 0 : 1;
    if (after != before)
      faults_.push_back(absl::StrJoin(api::TurnNames(game.state()), ""));
  }

  // For the mover: 1, 0 or -1.
  int ValueOf(const api::Game& game, api::Searcher& searcher) {
    if (const auto ending = game.state().End()) return ending->winner ? -1 : 0;
    const api::Conclusion result = Solved(game, searcher).Conclude();
    if (result == api::Conclusion::kDraw) return 0;
    return result == api::Conclusion::kWin ? 1 : -1;
  }

  // In the opening, the quickest win or longest defence would take too long.
  api::Solution Solved(const api::Game& game, api::Searcher& searcher) {
    constexpr int kOpening = 8;
    std::unique_lock lock(mutex_);
    if (!solved_.contains(game.state().Position())) {
      lock.unlock();
      const api::Solution solution =
          searcher.Solve(game.state(),
                         {.keys = api::Keys::kOne,
                          .weak = game.state().TurnsPlayed() < kOpening,
                          .book = false},
                         {});
      lock.lock();
      solved_[game.state().Position()] = solution;
    }
    return solved_[game.state().Position()];
  }

  std::mutex mutex_;
  std::map<std::string, api::Solution> solved_;
  std::map<int, int> results_;
  int moves_ = 0;
  int unproved_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace

void CheckPerfectPlay(int games) {
  std::cout << "\nperfect: Connect Four at 1 s a move, against the solver, "
               "which plays at random three times in ten\n";
  PerfectPlayCheck check;
  base::ParallelFor(games, GamesAtOnce(),
                    [&](int number) { check.Play(number); });
  check.Report();
}

}  // namespace vierer::bench
