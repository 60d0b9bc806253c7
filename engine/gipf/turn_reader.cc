#include "engine/gipf/turn_reader.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/bits.h"
#include "engine/gipf/board.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position.h"
#include "engine/gipf/removal_reader.h"
#include "engine/gipf/turn_text.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"

namespace vierer::gipf {
namespace {

using text::Error;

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
std::string PushesWhere(const Test& test) {
  std::set<std::string> names;
  for (const Push& push : kPushes) {
    if (!test(push)) continue;
    names.insert(absl::StrCat(push.dot.Name(), "-",
                              Point::OfSpot(*Each(push.entry)).Name()));
  }
  return absl::StrJoin(names, " or ");
}

absl::StatusOr<Push> FindPlacement(const Position& ready, Point spot) {
  const auto enters = [&](const Push& push) {
    return push.entry == spot.Mask();
  };
  if ((spot.Mask() & kRim) == 0) {
    return Error(spot.Name(), " is not next to a dot; write the push from its ",
                 "dot, as in e1-e5");
  }
  if ((spot.Mask() & ready.Occupied()) != 0) {
    return Error(spot.Name(), " is occupied; say where the push comes from: ",
                 PushesWhere(enters));
  }
  return *std::ranges::find_if(kPushes, enters);
}

absl::StatusOr<Push> FindPush(const Position& ready, const PushText& text) {
  if (text.from.IsSpot()) {
    if (!text.towards) return FindPlacement(ready, text.from);
    return Error(text.from.Name(), " is no dot; a push starts outside the ",
                 "board, as in e1-e5");
  }
  const auto starts = [&](const Push& push) { return push.dot == text.from; };
  for (const Push& push : kPushes) {
    if (!starts(push) || !text.towards) continue;
    if ((push.line & text.towards->Mask()) == 0 &&
        FarDot(push) != *text.towards) {
      continue;
    }
    if ((push.line & ~ready.Occupied()) != 0) return push;
    return Error("the line ", push.dot.Name(), "-", FarDot(push).Name(),
                 " is full");
  }
  return Error(text.towards ? "no line leads there from " : "no direction for ",
               text.from.Name(), "; write ", PushesWhere(starts));
}

absl::Status CheckPiece(const Position& ready, Piece piece) {
  if (MayEnter(ready, piece)) return absl::OkStatus();
  const absl::string_view name = PlayerName(ready.mover);
  if (ready.my_reserve == 0) {
    return Error(name, " has no reserve; take a GIPF piece from the row first");
  }
  if (piece == Piece::kSingle) {
    return Error(name,
                 "'s first piece must be a GIPF piece; write G before it");
  }
  if (ready.rules != Rules::kTournament) {
    return Error("GIPF pieces are entered only under tournament rules");
  }
  return Error(name, ready.i_enter ? " lacks the two pieces for a GIPF piece"
                                   : " may enter no more GIPF pieces");
}

// Adds what the turn can mean once the removals before its push are done.
absl::Status Finish(const Position& ready, const TurnText& turn,
                    std::set<Position>& meanings) {
  if (EitherLacksGipf(ready)) {
    if (turn.push) {
      return Error("the removal ends the game, so the turn has no push");
    }
    meanings.insert(Passed(ready));
    return absl::OkStatus();
  }
  if (!turn.push) {
    return Error("the turn lacks its push");
  }
  VIERER_TRY(CheckPiece(ready, turn.push->piece));
  const absl::StatusOr<Push> push = FindPush(ready, *turn.push);
  VIERER_TRY(push.status());
  const Position pushed = Pushed(ready, *push, turn.push->piece);
  const absl::StatusOr<std::vector<Bits>> endings =
      MatchRemovals(pushed, turn.after);
  VIERER_TRY(text::At("after the push", endings.status()));
  for (const Bits taken : *endings) {
    meanings.insert(Passed(Removed(pushed, taken)));
  }
  return absl::OkStatus();
}

absl::Status Ambiguity(const Position& position, const TurnText& turn,
                       const std::set<Position>& meanings) {
  constexpr size_t kMostListed = 12;
  std::vector<Position> listed(meanings.begin(), meanings.end());
  listed.resize(std::min(listed.size(), kMostListed));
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
  if (meanings.size() > kMostListed) choices.emplace_back("another like them");
  return Error("rows cross, so say which pieces go: ",
               absl::StrJoin(choices, " or "));
}

}  // namespace

absl::StatusOr<Position> ReadTurn(const Position& position,
                                  absl::string_view turn) {
  const absl::StatusOr<TurnText> parsed = ParseTurnText(turn);
  VIERER_TRY(parsed.status());
  if (OutcomeOf(position).IsOver()) {
    return Error("the game is over: ", ReasonOver(position));
  }
  const absl::StatusOr<std::vector<Bits>> starts =
      MatchRemovals(position, parsed->before);
  VIERER_TRY(text::At("before the push", starts.status()));

  std::set<Position> meanings;
  absl::Status first_error;
  for (const Bits taken : *starts) {
    first_error.Update(Finish(Removed(position, taken), *parsed, meanings));
  }
  if (meanings.empty()) return first_error;
  if (meanings.size() > 1) return Ambiguity(position, *parsed, meanings);
  return *meanings.begin();
}

absl::Status PlayTurns(absl::string_view turns,
                       std::vector<Position>& history) {
  bool after_x = false;
  for (const std::string& turn : SplitTurns(turns)) {
    const absl::StatusOr<Position> next = ReadTurn(history.back(), turn);
    if (!next.ok()) {
      const absl::StatusOr<TurnText> parsed = ParseTurnText(turn);
      const bool torn_off =
          parsed.ok() && (!parsed->push || (after_x && !parsed->push->towards));
      return Error("turn ", history.size(), ", ", text::Quote(turn), ": ",
                   next.status().message(),
                   torn_off
                       ? " (a blank ends a turn; write x;e1-e3 or e1-e5;xGe6)"
                       : "");
    }
    after_x = absl::EndsWithIgnoreCase(turn, "x");
    history.push_back(*next);
  }
  return absl::OkStatus();
}

}  // namespace vierer::gipf
