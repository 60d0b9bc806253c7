#include "protocol/server/position.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::protocol {
namespace {

using base::Error;

absl::Status WrongShape() { return Error("bad-position-command"); }

// Null unless each word is one legal move. Game::Play() alone would also
// accept move numbers, and several moves in one word.
std::unique_ptr<api::Game> After(const api::Game& game, Words moves) {
  std::unique_ptr<api::Game> after = game.Clone();
  if (after->Play(absl::StrJoin(moves, " ")).ok() &&
      after->state().TurnsPlayed() - game.state().TurnsPlayed() ==
          std::ssize(moves)) {
    return after;
  }
  return nullptr;
}

absl::Status WhyNot(const api::Game& game, absl::string_view move) {
  const absl::Status described = game.state().ParseTurn(move).status();
  return described.ok() ? Error("move-not-one-word") : described;
}

// Plays many moves in one step, since each step copies the game. A binary
// search finds an illegal move.
api::Opened PlayAll(std::unique_ptr<api::Game> game, Words moves) {
  size_t step = moves.size();
  for (size_t played = 0; played < moves.size();) {
    step = std::min(step, moves.size() - played);
    if (auto after = After(*game, moves.subspan(played, step))) {
      game = std::move(after);
      played += step;
    } else if (step > 1) {
      step = (step + 1) / 2;
    } else {
      return base::At(base::Message("named-move", played + 1, moves[played]),
                      WhyNot(*game, moves[played]));
    }
  }
  return game;
}

// The error of moves that `startpos` has refused, with advice if they fit
// another variant.
absl::Status WithVariantAdvice(const absl::Status& error,
                               absl::string_view variant, Words moves) {
  for (const std::string& other : api::VariantNames()) {
    if (other != variant && After(**api::OpenVariant(other), moves)) {
      return Error("moves-of-other-variant", base::MessageOf(error), variant,
                   other);
    }
  }
  return error;
}

// `unknown` are the words between `startpos` and `moves`.
api::Opened FromStartpos(absl::string_view variant, Words unknown, Words moves,
                         Skipped& skipped) {
  // Every move has a digit. To skip one would set another position than meant.
  for (const absl::string_view word : unknown) {
    if (std::ranges::any_of(word, absl::ascii_isdigit)) return WrongShape();
    skipped.push_back(word);
  }
  VIERER_TRY_ASSIGN(auto start, api::OpenVariant(variant));
  api::Opened game = PlayAll(std::move(start), moves);
  if (game.ok()) return game;
  return WithVariantAdvice(game.status(), variant, moves);
}

}  // namespace

api::Opened ParsePosition(Words words, absl::string_view variant,
                          Skipped& skipped) {
  Words start = TakeUntil("moves", words);
  // Cutegames says "moves" again after those of its opening.
  std::vector<absl::string_view> moves(words.begin(), words.end());
  std::erase(moves, "moves");

  for (; !start.empty() && start[0] != "startpos" && start[0] != "fen";
       start = start.subspan(1)) {
    skipped.push_back(start[0]);
  }
  // Cutegames writes "fen startpos".
  if (start.size() > 1 && start[0] == "fen" && start[1] == "startpos")
    start = start.subspan(1);
  if (!start.empty() && start[0] == "startpos") {
    return FromStartpos(variant, start.subspan(1), moves, skipped);
  }
  if (start.size() < 2) return WrongShape();
  api::Opened game = api::OpenPosition(absl::StrJoin(start.subspan(1), " "));
  VIERER_TRY(game.status());
  return PlayAll(*std::move(game), moves);
}

}  // namespace vierer::protocol
