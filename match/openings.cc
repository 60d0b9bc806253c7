#include "match/openings.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"

namespace vierer::match {
namespace {

constexpr int kDefaultRandomTurns = 4;
constexpr int kTries = 200;

bool MoverWinsAtOnce(const api::Game& game) {
  return std::ranges::any_of(game.state().Moves(), [&](const api::Move& move) {
    const std::optional<api::Ending> end = After(game.state(), move)->End();
    return end && end->winner &&
           end->winner->index == game.state().Mover().index;
  });
}

}  // namespace

api::Opened Openings::Next() {
  const size_t index = count_ % starts_.size();
  const bool as_given = starts_.size() > 1 && count_ < starts_.size();
  ++count_;
  for (int turns = random_turns_.value_or(as_given ? 0 : kDefaultRandomTurns);
       turns > 0; --turns) {
    if (std::unique_ptr<api::Game> found = Find(index, turns)) return found;
    if (!random_turns_) continue;
    return base::Error("too-many-random-turns", index + 1, turns);
  }
  return starts_[index]->Clone();
}

std::unique_ptr<api::Game> Openings::PlayRandomTurns(const api::Game& start,
                                                     int turns) {
  std::unique_ptr<api::Game> game = start.Clone();
  for (int turn = 0; turn < turns; ++turn) {
    const std::vector<api::Move> moves = game->state().Moves();
    // No std distribution, since those differ between standard libraries.
    game->Play(moves[random_() % moves.size()]);
    if (game->state().Verdict()) return nullptr;
  }
  if (MoverWinsAtOnce(*game)) return nullptr;
  return game;
}

std::unique_ptr<api::Game> Openings::Find(size_t index, int turns) {
  std::set<std::string>& seen = seen_[index];
  std::unique_ptr<api::Game> found;
  for (int tries = 0; tries < kTries; ++tries) {
    std::unique_ptr<api::Game> game = PlayRandomTurns(*starts_[index], turns);
    if (game == nullptr) continue;
    if (seen.insert(game->state().CanonicalPosition()).second) return game;
    found = std::move(game);
  }
  // No new opening was found, so the old ones may repeat.
  if (found != nullptr) seen = {found->state().CanonicalPosition()};
  return found;
}

}  // namespace vierer::match
