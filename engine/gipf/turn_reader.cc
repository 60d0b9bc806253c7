#include "engine/gipf/turn_reader.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/parse/removal_reader.h"
#include "engine/gipf/parse/turn_text.h"

namespace vierer::gipf {
namespace {

using base::Error;
using base::Message;

Point FarDot(const Push& push) {
  return std::ranges::find_if(kPushes,
                              [&](const Push& back) {
                                return back.line == push.line &&
                                       back.dot != push.dot;
                              })
      ->dot;
}

// "e1-e2", or "d1-d2 or d1-e2", for the pushes that pass `test`.
template <typename Test>
Message PushesWhere(const Test& test) {
  std::set<std::string> names;
  for (const Push& push : kPushes) {
    if (!test(push)) continue;
    names.insert(absl::StrCat(push.dot.Name(), "-", SpotName(push.entry)));
  }
  return base::OneOf({names.begin(), names.end()});
}

absl::StatusOr<Push> FindPlacement(const Position& ready, Point spot) {
  const auto enters = [&](const Push& push) {
    return push.entry == spot.Mask();
  };
  if ((spot.Mask() & kRim) == 0) return Error("spot-not-at-edge", spot.Name());
  if ((spot.Mask() & ready.Occupied()) != 0) {
    return Error("spot-occupied", spot.Name(), PushesWhere(enters));
  }
  return *std::ranges::find_if(kPushes, enters);
}

absl::StatusOr<Push> FindPush(const Position& ready, const PushText& text) {
  if (text.from.IsSpot()) {
    if (!text.towards) return FindPlacement(ready, text.from);
    return Error("push-from-spot", text.from.Name());
  }
  const auto starts = [&](const Push& push) { return push.dot == text.from; };
  for (const Push& push : kPushes) {
    if (!starts(push) || !text.towards) continue;
    if ((push.line & text.towards->Mask()) == 0 &&
        FarDot(push) != *text.towards) {
      continue;
    }
    if ((push.line & ~ready.Occupied()) != 0) return push;
    return Error("line-full", push.dot.Name(), FarDot(push).Name());
  }
  return text.towards
             ? Error("no-line-there", text.from.Name(), PushesWhere(starts))
             : Error("direction-missing", text.from.Name(),
                     PushesWhere(starts));
}

absl::Status CheckPiece(const Position& ready, Piece piece) {
  if (MayEnter(ready, piece)) return absl::OkStatus();
  const Message name = PlayerMessage(ready.mover);
  if (ready.my_reserve == 0) return Error("take-gipf-for-reserve", name);
  if (piece == Piece::kSingle) return Error("first-piece-must-be-gipf", name);
  if (ready.rules != Rules::kTournament) {
    return Error("entering-needs-tournament");
  }
  return ready.i_enter ? Error("no-pieces-for-gipf", name)
                       : Error("entering-has-ended", name);
}

// By the position after the turn.
using Meanings = std::map<Position, Steps>;

// What an x that is left out stands for.
enum class OmittedRemoval : uint8_t { kAsIfWritten, kAnyRemoval };

absl::StatusOr<std::vector<Bits>> RemovalsMeant(const Position& position,
                                                const RemovalText& text,
                                                OmittedRemoval omitted) {
  if (omitted == OmittedRemoval::kAsIfWritten || !text.lists.empty()) {
    return MatchRemovals(position, text);
  }
  const Removals all = RemovalsOf(position);
  return std::vector<Bits>(all.begin(), all.end());
}

// Adds what the turn can mean if it takes `taken_before` before its push.
absl::Status AddMeanings(const Position& position, Bits taken_before,
                         const TurnText& turn, OmittedRemoval omitted,
                         Meanings& meanings) {
  const Position ready = Removed(position, taken_before);
  Steps steps = {.taken_before = taken_before, .next = Passed(ready)};
  if (EitherLacksGipf(ready)) {
    // Offer a winning removal even if a push was typed: the player may have
    // missed it.
    const bool offered = omitted == OmittedRemoval::kAnyRemoval &&
                         turn.before.lists.empty() && HasWonByRemoval(ready);
    if (!turn.push || offered) meanings.emplace(steps.next, steps);
    if (!turn.push) return absl::OkStatus();
    return Error("push-after-end");
  }
  if (!turn.push) return Error("push-missing");
  steps.piece = turn.push->piece;
  VIERER_TRY(CheckPiece(ready, steps.piece));
  VIERER_TRY_ASSIGN(const Push push, FindPush(ready, *turn.push));
  steps.push = push;
  const Position pushed = Pushed(ready, push, steps.piece);
  const absl::StatusOr<std::vector<Bits>> endings =
      RemovalsMeant(pushed, turn.after, omitted);
  VIERER_TRY(base::At(Message("after-push"), endings.status()));
  for (const Bits taken : *endings) {
    steps.taken_after = taken;
    steps.next = Passed(Removed(pushed, taken));
    meanings.emplace(steps.next, steps);
  }
  return absl::OkStatus();
}

// The result is never empty.
absl::StatusOr<Meanings> MeaningsOf(const Position& position,
                                    const TurnText& turn,
                                    OmittedRemoval omitted) {
  if (OutcomeOf(position).IsOver()) {
    return Error("gipf-game-over", ReasonOver(position));
  }
  const absl::StatusOr<std::vector<Bits>> starts =
      RemovalsMeant(position, turn.before, omitted);
  VIERER_TRY(base::At(Message("before-push"), starts.status()));

  Meanings meanings;
  absl::Status first_error;
  bool is_legal = false;
  for (const Bits taken : *starts) {
    const absl::Status status =
        AddMeanings(position, taken, turn, omitted, meanings);
    is_legal |= status.ok();
    first_error.Update(status);
  }
  if (!is_legal) return first_error;
  return meanings;
}

absl::Status Ambiguity(const Position& position, const TurnText& turn,
                       const Meanings& meanings) {
  constexpr size_t kMaxListed = 12;
  std::vector<Position> listed;
  for (const auto& [next, steps] : meanings) {
    if (listed.size() < kMaxListed) listed.push_back(next);
  }
  std::vector<std::string> choices;
  for (const NamedMove& move : NameMoves(position, listed)) {
    // Of a move's names, one with the push that was typed.
    const auto same_push =
        std::ranges::find_if(move.names, [&](const std::string& name) {
          return turn.push &&
                 absl::StrContains(name, turn.push->from.Name() + "-");
        });
    choices.push_back(same_push == move.names.end() ? move.names.front()
                                                    : *same_push);
  }
  std::ranges::sort(choices);
  return meanings.size() > kMaxListed
             ? Error("many-rows-cross", base::OneOf(choices))
             : Error("rows-cross", base::OneOf(choices));
}

absl::StatusOr<Steps> OnlyMeaning(const Position& position,
                                  const absl::StatusOr<TurnText>& turn) {
  VIERER_TRY(turn.status());
  VIERER_TRY_ASSIGN(const Meanings meanings,
                    MeaningsOf(position, *turn, OmittedRemoval::kAsIfWritten));
  if (meanings.size() > 1) return Ambiguity(position, *turn, meanings);
  return meanings.begin()->second;
}

absl::StatusOr<TurnText> ParseOneTurn(absl::string_view text) {
  const std::vector<std::string> turns = SplitTurns(text);
  if (turns.size() == 1) return ParseTurnText(turns.front());
  return Error("one-turn-expected");
}

}  // namespace

absl::StatusOr<Position> ReadTurn(const Position& position,
                                  absl::string_view turn) {
  VIERER_TRY_ASSIGN(const Steps steps,
                    OnlyMeaning(position, ParseTurnText(turn)));
  return steps.next;
}

absl::StatusOr<Steps> ReadSteps(const Position& position,
                                absl::string_view text) {
  return OnlyMeaning(position, ParseOneTurn(text));
}

absl::StatusOr<std::vector<Steps>> ReadChoices(const Position& position,
                                               absl::string_view text) {
  VIERER_TRY_ASSIGN(const TurnText turn, ParseOneTurn(text));
  VIERER_TRY_ASSIGN(const Meanings meanings,
                    MeaningsOf(position, turn, OmittedRemoval::kAnyRemoval));
  std::vector<Steps> choices;
  for (const auto& [next, steps] : meanings) choices.push_back(steps);
  std::ranges::sort(choices, {}, [](const Steps& steps) {
    return std::tuple(Count(steps.taken_before), steps.taken_before,
                      Count(steps.taken_after), steps.taken_after);
  });
  return choices;
}

absl::Status PlayTurns(absl::string_view turns,
                       std::vector<Position>& history) {
  bool after_x = false;
  for (const std::string& turn : SplitTurns(turns)) {
    const absl::StatusOr<Position> next = ReadTurn(history.back(), turn);
    if (!next.ok()) {
      const absl::StatusOr<TurnText> parsed = ParseTurnText(turn);
      const bool is_split_by_blank =
          parsed.ok() && (!parsed->push || (after_x && !parsed->push->towards));
      return base::At(Message("turn", history.size(), turn),
                      is_split_by_blank ? Error("blank-inside-turn",
                                                base::MessageOf(next.status()))
                                        : next.status());
    }
    after_x = absl::EndsWithIgnoreCase(turn, "x");
    history.push_back(*next);
  }
  return absl::OkStatus();
}

}  // namespace vierer::gipf
