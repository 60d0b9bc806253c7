#include "analysis/miner.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace vierer::analysis {
namespace {

using api::Conclusion;

bool HasWantedMover(const api::State& state, const Wanted& wanted) {
  return !wanted.seat || wanted.seat == state.Mover().index;
}

}  // namespace

std::optional<Problem> Miner::Try(const api::Game& game, const Wanted& wanted) {
  const api::State& state = game.state();
  if (!HasWantedMover(state, wanted)) return std::nullopt;
  const std::optional<api::Solution> solution = SolveAs(game, wanted);
  if (!solution || state.Moves().size() < 2) return std::nullopt;
  const std::string form = state.CanonicalPosition();
  if (found_.contains(form)) return std::nullopt;
  Problem problem = {
      .game = game.Clone(),
      .moves = wanted.moves,
      .solution = *solution,
      .surprise = Surprise(game, solution->keys.front(), wanted.moves)};
  if (IsStopped()) return std::nullopt;
  found_.insert(form);
  const bool tells_length =
      wanted.aim != Aim::kBestMove && wanted.aim != Aim::kOnlyDefence;
  problem.game->record().goal = {
      wanted.aim, tells_length ? std::optional(wanted.moves) : std::nullopt};
  return problem;
}

void Miner::TryAllPositions(const api::Game& game, const Wanted& wanted,
                            const Take& take) {
  api::Game now(api::AtStart(game.state()), game.record());
  now.record().notes = {};
  const int turns = game.state().TurnsPlayed();
  for (int ply = 0; ply < turns && !IsStopped(); ++ply) {
    std::optional<Problem> problem = Try(now, wanted);
    if (problem && !take(*std::move(problem))) return;
    now.Play(game.state().PlayedMove(ply));
  }
  if (IsStopped()) return;
  if (std::optional<Problem> problem = Try(game, wanted))
    take(*std::move(problem));
}

// Reaching an ending is the costly part, so each is played several times.
std::optional<Problem> Miner::Play(const api::Game& start,
                                   const Wanted& wanted) {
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
    if (std::optional<Problem> problem = WalkBack(*game, first, wanted)) {
      return problem;
    }
    const int back_to =
        game->state().TurnsPlayed() - (kRoundsBack * game->state().Players());
    while (game->state().TurnsPlayed() > std::max(back_to, first)) game->Undo();
  }
  return std::nullopt;
}

std::optional<Problem> Miner::WalkBack(api::Game& game, int first,
                                       const Wanted& wanted) {
  if (wanted.aim == Aim::kWin) return WalkBackFromWin(game, first, wanted);
  // A capture can come at any time, and a threat to win only near the end.
  if (wanted.aim != Aim::kCapture) {
    const int plies = game.state().Players() * ((2 * wanted.moves) + 2);
    first = std::max(first, game.state().TurnsPlayed() - plies);
  }
  while (game.state().TurnsPlayed() > first && !IsStopped()) {
    game.Undo();
    if (std::optional<Problem> problem = Try(game, wanted)) return problem;
  }
  return std::nullopt;
}

// Going back from the end, the winner's forced win gets longer, until there is
// none.
std::optional<Problem> Miner::WalkBackFromWin(api::Game& game, int first,
                                              const Wanted& wanted) {
  const std::optional<api::Ending> ending = game.state().End();
  if (!ending || !ending->winner) return std::nullopt;
  while (game.state().TurnsPlayed() > first && !IsStopped()) {
    game.Undo();
    if (game.state().Mover().index != ending->winner->index) continue;
    const api::Solution solution = Solve(game, Aim::kWin, wanted.moves);
    if (!solution.Succeeds()) break;
    if (solution.moves < wanted.moves) continue;
    if (std::optional<Problem> problem = Try(game, wanted)) return problem;
  }
  return std::nullopt;
}

api::Solution Miner::Solve(const api::Game& game, Aim aim,
                           std::optional<int> moves, api::Keys keys) {
  api::Limits limits = settings_.limits;
  limits.deadline = api::Clock::now() + settings_.solve_time;
  api::Solution solution = searcher_.Solve(
      game.state(), {.max_moves = moves, .keys = keys, .aim = aim}, limits);
  if (!solution.IsComplete() && !IsStopped()) ++skipped_;
  return solution;
}

std::optional<api::Solution> Miner::SolveAs(const api::Game& game,
                                            const Wanted& wanted) {
  const auto [aim, moves, seat] = wanted;
  const auto concludes = [&](Aim asked, int length) {
    return Solve(game, asked, length).Conclude();
  };
  // The key of a loss is the one that survives a turn less.
  const int length = aim == Aim::kBestMove ? moves - 1 : moves;
  Aim asked = aim == Aim::kBestMove ? Aim::kSurvive : aim;
  if (IsDefensive(aim)) asked = Aim::kOnlyDefence;
  const api::Solution solution = Solve(game, asked, length, api::Keys::kAll);
  if (!solution.IsComplete() || solution.keys.size() != 1 ||
      solution.Length() != length) {
    return std::nullopt;
  }
  // The problem must not be one of another kind in disguise.
  if (aim == Aim::kBestMove) {
    if (concludes(Aim::kSurvive, moves) != Conclusion::kNone)
      return std::nullopt;
    const api::Solution loss = Solve(game, aim, std::nullopt, api::Keys::kAll);
    return loss.IsComplete() ? std::optional(loss) : std::nullopt;
  }
  const bool fits =
      aim == Aim::kWin ||
      (concludes(Aim::kWin, moves) == Conclusion::kNone &&
       (aim == Aim::kCapture ||
        concludes(Aim::kSurvive, moves + 1) == Conclusion::kHolds));
  return fits ? std::optional(solution) : std::nullopt;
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
      if (own == lines.end() || IsBetter(line.score, own->score)) {
        preferred += 1;
      } else if (&line != &*own && !IsBetter(own->score, line.score)) {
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
