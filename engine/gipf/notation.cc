#include "engine/gipf/notation.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

// The moves to name, each as the position after it. Empty for all.
using Wanted = std::span<const Position>;

// Whether a piece that moves no other is written "e2" or "e1-e2".
enum class Dots : uint8_t { kWhereNeeded, kAlways };

bool IsWanted(Wanted wanted, const Position& next) {
  return wanted.empty() || std::ranges::count(wanted, next) > 0;
}

// The rest of a turn fills one spot, and then only takes pieces.
bool MayFollowStart(const Position& ready, const Position& next) {
  return Count(next.Occupied() & ~ready.Occupied()) <= 1;
}

bool MayFollowPush(const Position& pushed, const Position& next) {
  const Bits taken = pushed.Occupied() & ~next.Occupied();
  return Passed(Removed(pushed, taken)) == next &&
         (taken & ~ExtendedRows(pushed.mine, pushed.Occupied()).Union()) == 0;
}

// The removals open to the mover, and how each is written.
class Choices {
 public:
  explicit Choices(const Position& position, Bits may_go = kSpots)
      : position_(position), removals_(RemovalsOf(position, may_go)) {
    for (const Bits taken : removals_) {
      by_gipfs_[taken & position.gipfs].push_back(taken);
    }
  }

  const Removals& All() const { return removals_; }

  // The removals whose short form, which lists GIPF pieces alone, is that of
  // `taken`; itself among them.
  const std::vector<Bits>& Alike(Bits taken) const {
    return by_gipfs_.at(taken & position_.gipfs);
  }
  bool IsAmbiguous(Bits taken) const { return Alike(taken).size() > 1; }

  Position After(Bits taken) const { return Removed(position_, taken); }

  std::string Write(Bits taken, bool complete) const {
    if (taken == 0) return "";
    const Bits listed = complete ? taken : taken & position_.gipfs;
    std::vector<std::string> pieces = PieceNames(position_, listed);
    size_t index = 0;
    for (const int spot : Each(listed)) {
      if (complete && (position_.theirs & Bit(spot)) != 0) pieces[index] += '*';
      ++index;
    }
    return absl::StrCat("x", absl::StrJoin(pieces, ","));
  }

 private:
  Position position_;
  Removals removals_;
  absl::flat_hash_map<Bits, std::vector<Bits>> by_gipfs_;
};

struct Spelling {
  Steps steps;
  std::string name;
  std::string compact;

  auto Rank() const {
    return std::make_tuple(steps.next, name.size(), absl::string_view(name),
                           absl::string_view(compact));
  }
};

Spelling Spell(const Steps& steps, absl::string_view before,
               absl::string_view push, absl::string_view compact_push,
               absl::string_view after) {
  return {
      .steps = steps,
      .name = absl::StrCat(before, before.empty() || push.empty() ? "" : ";",
                           push, after.empty() ? "" : ";", after),
      .compact = absl::StrReplaceAll(absl::StrCat(before, compact_push, after),
                                     {{",", ""}, {"*", ""}})};
}

// A turn, for as long as it takes to write it.
struct Turn {
  Bits before = 0;
  const Push* push = nullptr;
  Piece piece = Piece::kSingle;
  Bits gipfs_after = 0;
  Position next = {};
};

// Whether the short form of the removal before the push could mean a second
// result. It need not, if the rest of the turn fits no other choice of row.
bool StartIsAmbiguous(const Choices& starts, const Turn& turn) {
  return std::ranges::any_of(starts.Alike(turn.before), [&](Bits rival) {
    if (rival == turn.before) return false;
    const Position ready = starts.After(rival);
    // The short form of one removal is the complete form of this other.
    if ((rival & ~starts.After(0).gipfs) == 0) return true;
    if (!MayEnter(ready, turn.piece) ||
        (turn.push->line & ~ready.Occupied()) == 0) {
      return false;
    }
    const Position pushed = Pushed(ready, *turn.push, turn.piece);
    return std::ranges::any_of(
        RemovalsOf(pushed, turn.gipfs_after), [&](Bits taken) {
          return (taken & pushed.gipfs) == turn.gipfs_after &&
                 Passed(Removed(pushed, taken)) != turn.next;
        });
  });
}

// `wanted` has one move at most.
void SpellEndings(const Choices& starts, Turn turn, Wanted wanted, Dots dots,
                  std::vector<Spelling>& spellings) {
  const Position ready = starts.After(turn.before);
  const Position pushed = Pushed(ready, *turn.push, turn.piece);
  const Bits end = turn.push->End(ready.Occupied());
  const absl::string_view mark = turn.piece == Piece::kGipf ? "G" : "";
  const std::string dot = turn.push->dot.Name();
  const std::string spot = SpotName(end);
  const bool spot_alone = dots == Dots::kWhereNeeded && end == turn.push->entry;

  const Choices endings(pushed,
                        wanted.empty() ? kSpots : ~wanted.front().Occupied());
  for (const Bits taken : endings.All()) {
    turn.next = Passed(endings.After(taken));
    turn.gipfs_after = taken & pushed.gipfs;
    if (!IsWanted(wanted, turn.next)) continue;
    const bool long_end = endings.IsAmbiguous(taken);
    const bool long_start = long_end ? starts.IsAmbiguous(turn.before)
                                     : StartIsAmbiguous(starts, turn);
    const Steps steps = {.taken_before = turn.before,
                         .push = *turn.push,
                         .piece = turn.piece,
                         .taken_after = taken,
                         .next = turn.next};
    spellings.push_back(
        Spell(steps, starts.Write(turn.before, long_start),
              absl::StrCat(mark, spot_alone ? "" : dot + "-", spot),
              absl::StrCat(mark, dot, spot), endings.Write(taken, long_end)));
  }
}

// Unlike ForEachTurn, this keeps the pushes that give the same board.
std::vector<Spelling> SpellTurns(const Position& position, Wanted wanted,
                                 Dots dots = Dots::kWhereNeeded) {
  std::vector<Spelling> spellings;
  if (EitherLacksGipf(position)) return spellings;
  const Choices starts(position);
  std::vector<Position> in_reach;
  for (const Bits taken : starts.All()) {
    const Position ready = starts.After(taken);
    in_reach.clear();
    std::ranges::copy_if(
        wanted, std::back_inserter(in_reach),
        [&](const Position& next) { return MayFollowStart(ready, next); });
    if (in_reach.empty() && !wanted.empty()) continue;
    if (EitherLacksGipf(ready)) {
      if (!IsWanted(wanted, Passed(ready))) continue;
      spellings.push_back(Spell({.taken_before = taken, .next = Passed(ready)},
                                starts.Write(taken, starts.IsAmbiguous(taken)),
                                "", "", ""));
      continue;
    }
    for (const Piece piece : {Piece::kSingle, Piece::kGipf}) {
      if (!MayEnter(ready, piece)) continue;
      for (const int push : Each(Pushes(ready.Occupied()).Legal())) {
        const Turn turn = {
            .before = taken, .push = &kPushes[push], .piece = piece};
        if (wanted.empty()) SpellEndings(starts, turn, {}, dots, spellings);
        const Position pushed = Pushed(ready, kPushes[push], piece);
        for (const Position& next : in_reach) {
          if (!MayFollowPush(pushed, next)) continue;
          SpellEndings(starts, turn, {&next, 1}, dots, spellings);
        }
      }
    }
  }
  return spellings;
}

NamedMove Alone(Spelling spelling) {
  return {.move = spelling.steps.next,
          .names = {std::move(spelling.name)},
          .compact = std::move(spelling.compact),
          .steps = spelling.steps};
}

std::vector<NamedMove> Grouped(std::vector<Spelling> spellings) {
  std::ranges::sort(spellings, {}, &Spelling::Rank);
  std::vector<NamedMove> moves;
  for (Spelling& spelling : spellings) {
    if (moves.empty() || moves.back().move != spelling.steps.next) {
      moves.push_back(Alone(std::move(spelling)));
    } else if (moves.back().names.back() != spelling.name) {
      moves.back().names.push_back(std::move(spelling.name));
    }
  }
  return moves;
}

}  // namespace

std::vector<NamedMove> NameAllMoves(const Position& position) {
  std::vector<NamedMove> moves = Grouped(SpellTurns(position, {}));
  std::ranges::sort(moves, {}, &NamedMove::names);
  return moves;
}

std::vector<NamedMove> NameAllInputs(const Position& position) {
  std::vector<NamedMove> inputs = NameAllSteps(position);
  inputs.erase(std::ranges::unique(inputs, {}, &NamedMove::names).begin(),
               inputs.end());
  return inputs;
}

std::vector<NamedMove> NameAllSteps(const Position& position) {
  std::vector<NamedMove> inputs;
  for (Spelling& spelling : SpellTurns(position, {}, Dots::kAlways)) {
    inputs.push_back(Alone(std::move(spelling)));
  }
  std::ranges::stable_sort(inputs, {}, &NamedMove::names);
  return inputs;
}

std::vector<NamedMove> NameMoves(const Position& position,
                                 const std::vector<Position>& moves) {
  if (moves.empty()) return {};
  absl::flat_hash_map<Position, size_t> places;
  for (const Position& move : moves) places.emplace(move, places.size());
  std::vector<NamedMove> named = Grouped(SpellTurns(position, moves));
  std::ranges::sort(
      named, {}, [&](const NamedMove& move) { return places.at(move.move); });
  return named;
}

}  // namespace vierer::gipf
