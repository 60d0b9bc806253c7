// A Connect Four grid in other people's signs. Whoever has a stone more began,
// and becomes player a.

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "formats/import/grid_layout.h"
#include "formats/import/importers.h"
#include "formats/ng/syntax.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::importers {
namespace {

// True if the picture has signs that only other people use, and none that only
// we do.
bool IsForeign(const text::Entry& entry) {
  const text::Field* players = entry.Find(ng::kPlayers);
  if (players != nullptr && players->value != "2") return false;
  bool has_foreign_sign = false;
  for (const auto& [line, is_rule, after_gap] : entry.picture) {
    const std::string simple = Simplified(line.text);
    if (is_rule || ng::ParseHeader(line.text)) continue;
    if (LabelledWidth(simple) > 0) continue;
    if (simple.find_first_of("<>#") != simple.npos ||
        simple.find_first_of("AB", 1) < simple.size() - 1)
      return false;
    has_foreign_sign |= simple.find_first_of("XORY012|") != simple.npos ||
                        !std::ranges::all_of(line.text, absl::ascii_isascii);
  }
  return has_foreign_sign;
}

struct Side {
  const StoneSign* sign = nullptr;
  int stones = 0;
};

bool IsNameOf(const StoneSign& sign, absl::string_view text) {
  return base::IsOneOf(absl::StrReplaceAll(base::Fold(text),
                                           {{"player ", ""}, {"spieler ", ""}}),
                       sign.other_names);
}

// An empty grid shows no sign of a player, so the mover may have any.
const StoneSign* SignForEmptyGrid(const text::Entry& entry) {
  const text::Field* mover = entry.Find(text::kToMove);
  for (const StoneSign& sign : kStoneSigns) {
    if (mover != nullptr && IsNameOf(sign, mover->value)) return &sign;
  }
  return FindSign('X');
}

// The two players in the order of kStoneSigns. One who has no stone yet is the
// other's usual opponent.
absl::StatusOr<std::array<Side, 2>> CountStones(const Grid& grid,
                                                const text::Entry& entry) {
  std::map<const StoneSign*, int> stones;
  std::set<char> empty_signs;
  for (const text::Line& row : grid.rows) {
    for (const char cell : row.text) {
      if (const StoneSign* sign = FindSign(cell)) {
        ++stones[sign];
      } else {
        empty_signs.insert(cell);
      }
    }
  }
  if (stones.size() > 2 || empty_signs.size() > 1) {
    return base::AtLine(grid.rows.front().number,
                        stones.size() > 2
                            ? base::Error("grid-too-many-stone-signs")
                            : base::Error("grid-too-many-empty-signs"));
  }
  const StoneSign* first =
      stones.empty() ? SignForEmptyGrid(entry) : stones.begin()->first;
  if (stones.size() < 2) stones.emplace(first, 0);
  if (stones.size() < 2)
    stones.emplace(FindSign(first->usual_opponent != 0 ? first->usual_opponent
                            : first->sign == 'R'       ? 'Y'
                                                       : 'R'),
                   0);
  const std::array sides = {
      Side{stones.begin()->first, stones.begin()->second},
      Side{stones.rbegin()->first, stones.rbegin()->second}};
  const char expected = sides[0].sign->usual_opponent;
  if (expected != 0 && expected != sides[1].sign->sign) {
    return base::AtLine(
        grid.rows.front().number,
        base::Error("grid-no-pair", sides[0].sign->name, sides[1].sign->name));
  }
  return sides;
}

// Swaps the sides if the second one began.
absl::Status OrderByFirstMover(const text::Entry& entry, int64_t line,
                               std::array<Side, 2>& sides) {
  const base::Message either =
      base::Message("or", sides[0].sign->name, sides[1].sign->name);
  const auto parse =
      [&](absl::string_view text) -> absl::StatusOr<const StoneSign*> {
    for (const Side& side : sides) {
      if (IsNameOf(*side.sign, text)) return side.sign;
    }
    return base::Error("grid-bad-mover", text, either);
  };
  const StoneSign* mover = nullptr;
  VIERER_TRY(entry.Assign(text::kToMove, parse, mover));
  if (sides[1].stones > sides[0].stones ||
      (sides[1].stones == sides[0].stones && mover == sides[1].sign))
    std::swap(sides[0], sides[1]);

  const int lead = sides[0].stones - sides[1].stones;
  const base::Message counts =
      base::Message("grid-counts", sides[0].sign->name, sides[0].stones,
                    sides[1].sign->name, sides[1].stones);
  if (lead > 1)
    return base::AtLine(line, base::Error("grid-impossible-counts", counts));
  if (lead == 1 && mover == sides[0].sign) {
    return entry.Find(text::kToMove)
        ->At(base::Error("grid-wrong-mover", counts, sides[1].sign->name));
  }
  if (lead == 0 && mover == nullptr && sides[0].sign->usual_opponent == 0) {
    return base::AtLine(line,
                        base::Error("grid-mover-unknown", counts, either));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TranslateGrid(text::Entry& entry) {
  if (!IsForeign(entry)) return absl::OkStatus();
  VIERER_TRY_ASSIGN(Grid grid, FindCells(entry.picture));
  VIERER_TRY_ASSIGN(auto sides, CountStones(grid, entry));
  const int64_t line = grid.rows.front().number;
  if (grid.rows.size() == 1)
    return base::AtLine(line, base::Error("grid-one-row"));
  VIERER_TRY(OrderByFirstMover(entry, line, sides));

  const auto& [a, b] = sides;
  if (entry.Has(text::kToMove))
    entry.Set(text::kToMove, line, a.stones > b.stones ? "b" : "a");
  if (!entry.Has(ng::kNames))
    entry.Set(ng::kNames, line, absl::StrCat(a.sign->name, ",", b.sign->name));
  entry.picture.clear();
  // The numbers say how the moves below them count.
  if (grid.numbers) entry.picture.push_back({*grid.numbers});
  for (text::Line& row : grid.rows) {
    for (char& cell : row.text)
      cell = cell == a.sign->sign ? 'a' : cell == b.sign->sign ? 'b' : '.';
    entry.picture.push_back({std::move(row)});
  }
  return absl::OkStatus();
}

}  // namespace vierer::importers
