#include "protocol/position.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/open.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"
#include "protocol/input.h"

namespace vierer::protocol {
namespace {

using text::Error;

api::Opened OpenStart(Words words, absl::string_view variant) {
  const bool fen = !words.empty() && words.front() == "fen";
  const std::string start = absl::StrJoin(words.subspan(fen ? 1 : 0), " ");
  // Cutegames writes "fen startpos".
  if (start == "startpos") return api::OpenVariant(variant);
  if (fen && !start.empty()) return api::OpenPosition(start);
  return Error("write startpos or fen STRING, and then moves MOVE MOVE ...");
}

// Nothing, unless the words are as many legal moves. The door alone would also
// take move numbers, and several moves in one word.
std::unique_ptr<api::Game> After(const api::Game& game, Words moves) {
  std::unique_ptr<api::Game> after = game.Clone();
  if (after->Play(absl::StrJoin(moves, " ")).ok() &&
      after->TurnsPlayed() - game.TurnsPlayed() == std::ssize(moves)) {
    return after;
  }
  return nullptr;
}

absl::Status WhyNot(const api::Game& game, absl::string_view move) {
  const absl::Status described = game.Describe(move).status();
  return described.ok() ? Error("write each move as one word") : described;
}

// All at once, since each step copies the game. Halving finds a wrong move.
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
      return Error("move ", played + 1, ", ", text::Quote(moves[played]), ": ",
                   WhyNot(*game, moves[played]).message());
    }
  }
  return game;
}

}  // namespace

api::Opened ParsePosition(Words words, absl::string_view variant) {
  api::Opened start = OpenStart(TakeUntil("moves", words), variant);
  VIERER_TRY(start.status());
  // Cutegames says "moves" again after those of its opening.
  std::vector<absl::string_view> moves(words.begin(), words.end());
  std::erase(moves, "moves");
  return PlayAll(*std::move(start), moves);
}

}  // namespace vierer::protocol
