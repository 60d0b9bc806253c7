#include "analysis/miner.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace vierer::analysis {
namespace {

// Orders lines as the engine does. Their chances would not: in a won position,
// all are 1.
std::pair<int, int> SortKey(const api::Line& line) {
  const std::optional<int> mate = line.score.mate;
  if (!mate) return {0, line.score.cp};
  return {*mate > 0 ? 1 : -1, -*mate};
}

}  // namespace

std::optional<Problem> Miner::Try(const api::Game& game, int moves) {
  const api::Solution solution = Solve(game, moves, api::Keys::kNone);
  if (solution.Conclude() != api::Conclusion::kWin || solution.moves != moves) {
    return std::nullopt;
  }
  return MakeProblem(game, moves);
}

void Miner::TryAllPositions(const api::Game& game, int moves,
                            const Take& take) {
  api::Game now(api::AtStart(game.state()), game.record());
  now.record().notes = {};
  const int turns = game.state().TurnsPlayed();
  for (int ply = 0; ply < turns && !IsStopped(); ++ply) {
    std::optional<Problem> problem = Try(now, moves);
    if (problem && !take(*std::move(problem))) return;
    now.Play(game.state().PlayedMove(ply));
  }
  if (IsStopped()) return;
  if (std::optional<Problem> problem = Try(game, moves))
    take(*std::move(problem));
}

// Reaching an ending is the costly part, so each is played several times.
std::optional<Problem> Miner::Play(const api::Game& start, int moves) {
  constexpr int kEndings = 8;
  constexpr int kRoundsBack = 2;
  const int first = start.state().TurnsPlayed();
  const std::unique_ptr<api::Game> game = start.Clone();
  game->record().notes = {};
  for (auto turns = 2 + (random_() % 5); turns > 0 && !game->state().End();
       --turns) {
    const std::vector<api::MoveInput> inputs = game->state().MoveInputs();
    game->Play(inputs[random_() % inputs.size()].input);
  }
  for (int ending = 0; ending < kEndings && !IsStopped(); ++ending) {
    PlayOut(*game);
    if (std::optional<Problem> problem = WalkBack(*game, first, moves)) {
      return problem;
    }
    const int back_to =
        game->state().TurnsPlayed() - (kRoundsBack * game->state().Players());
    while (game->state().TurnsPlayed() > std::max(back_to, first)) game->Undo();
  }
  return std::nullopt;
}

// Going back from the end, the winner's forced win gets longer, until there is
// none.
std::optional<Problem> Miner::WalkBack(api::Game& game, int first, int moves) {
  const std::optional<api::Ending> ending = game.state().End();
  if (!ending || !ending->winner) return std::nullopt;
  while (game.state().TurnsPlayed() > first && !IsStopped()) {
    game.Undo();
    if (game.state().Mover().index != ending->winner->index) continue;
    const api::Solution solution = Solve(game, moves, api::Keys::kNone);
    if (solution.Conclude() != api::Conclusion::kWin) break;
    if (solution.moves < moves) continue;
    if (std::optional<Problem> problem = MakeProblem(game, moves))
      return problem;
  }
  return std::nullopt;
}

api::Solution Miner::Solve(const api::Game& game, int moves, api::Keys keys) {
  api::Limits limits = settings_.limits;
  limits.deadline = api::Clock::now() + settings_.solve_time;
  api::Solution solution =
      searcher_.Solve(game.state(), {.max_moves = moves, .keys = keys}, limits);
  const bool is_cut_short = solution.Conclude() == api::Conclusion::kUnknown ||
                            (keys == api::Keys::kAll && !solution.IsComplete());
  if (is_cut_short && !IsStopped()) ++skipped_;
  return solution;
}

std::optional<Problem> Miner::MakeProblem(const api::Game& game, int moves) {
  const std::string form = game.state().CanonicalPosition();
  if (found_.contains(form) || game.state().Moves().size() < 2)
    return std::nullopt;
  const api::Solution solution = Solve(game, moves, api::Keys::kAll);
  if (!solution.IsComplete() || solution.keys.size() != 1) return std::nullopt;
  const api::Move& key = solution.keys.front();
  Problem problem = {.game = game.Clone(),
                     .moves = moves,
                     .key = key,
                     .surprise = Surprise(game, key, moves)};
  if (IsStopped()) return std::nullopt;
  found_.insert(form);
  problem.game->record().goal = moves;
  return problem;
}

// The mean over the first depths, as far as they cannot see the win.
int Miner::Surprise(const api::Game& game, const api::Move& key, int moves) {
  constexpr int kDeepest = 4;
  const int depths = std::clamp((2 * moves) - 2, 1, kDeepest);
  const int count = static_cast<int>(game.state().Moves().size());
  double preferred = 0;
  searcher_.Clear();
  for (int depth = 1; depth <= depths; ++depth) {
    const std::vector<api::Line> lines =
        searcher_
            .Analyse(game.state(),
                     {.request = {.depth = depth, .lines = count}},
                     {.stop = settings_.limits.stop})
            .lines;
    const auto own = std::ranges::find_if(lines, [&](const api::Line& line) {
      return line.moves.front().name == key.name;
    });
    for (const api::Line& line : lines) {
      if (own == lines.end() || SortKey(line) > SortKey(*own)) {
        preferred += 1;
      } else if (&line != &*own && SortKey(line) == SortKey(*own)) {
        preferred += 0.5;
      }
    }
  }
  return static_cast<int>(
      std::lround(100 * preferred / (depths * (count - 1))));
}

// At levels that play well enough to be natural, and badly enough to differ.
void Miner::PlayOut(api::Game& game) {
  const int level = 3 + static_cast<int>(random_() % 3);
  searcher_.Clear();
  while (!game.state().Verdict() && !IsStopped()) {
    const api::Analysis analysis = searcher_.Analyse(
        game.state(), {.request = {.level = level, .seed = random_()}},
        {.stop = settings_.limits.stop});
    game.Play(analysis.lines.front().moves.front());
  }
}

}  // namespace vierer::analysis
