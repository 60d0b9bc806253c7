// The cases of the AiSD course at Gdansk University of Technology. They are not
// ours to copy, so the test runs only where they lie beside the checkout.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"
#include "engine/gipf/parse/removal_reader.h"
#include "engine/gipf/parse/turn_text.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "engine/gipf/turn_reader.h"
#include "search/solution.h"
#include "tests/search/gipf/solving.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

int CountRows(const std::string& position) {
  const Setup setup = ParseSetup(position).value();
  int rows = 0;
  for (const Bits pieces : setup.pieces) {
    ForEachRow(pieces, setup.pieces[0] | setup.pieces[1],
               [&](Bits /*row*/) { ++rows; });
  }
  return rows;
}

// The course removes the opponent's rows within the same move.
std::vector<Position> Successors(const Position& position) {
  std::vector<Position> successors;
  for (const Position& next : MovesOf(position)) {
    for (const Bits taken : RemovalsOf(next)) {
      successors.push_back(Removed(next, taken));
    }
  }
  return successors;
}

// "a5-b5", or "a5-b5 b: e2 e5" to choose a row of that colour.
std::string AfterMove(const Position& position, const std::string& move) {
  const std::vector<std::string> words = absl::StrSplit(move, ' ');
  const auto row_of = [&](Player player) {
    return words.size() > 1 && words[1][0] == PlayerLetter(player)[0]
               ? absl::StrCat("x", words[2], "-", words[3])
               : "x";
  };
  const absl::StatusOr<Position> next =
      ReadTurn(position, absl::StrCat(words[0], ";", row_of(position.mover)));
  if (!next.ok()) return "WRONG";
  const absl::StatusOr<TurnText> removal = ParseTurnText(row_of(next->mover));
  if (!removal.ok()) return "WRONG";
  const auto taken = MatchRemovals(*next, removal->before);
  if (!taken.ok() || taken->size() != 1) return "WRONG";
  return PositionString(Removed(*next, taken->front()));
}

std::string Winner(const Position& position) {
  const auto wins = [](const Position& p) {
    return OutcomeOf(p) == Outcome::WinFor(p.mover) ||
           Solve(p, 5).Conclude() == search::Conclusion::kWin;
  };
  if (wins(position)) return std::string(PlayerLetter(position.mover));
  if (!std::ranges::all_of(MovesOf(position), wins)) return "nobody within 5";
  return std::string(PlayerLetter(Opponent(position.mover)));
}

void Check(const std::string& position, const std::string& kind,
           const std::string& argument, const std::string& expected) {
  if (kind == "rows") {
    EXPECT_EQ(absl::StrCat(CountRows(position)), expected);
  } else if (kind == "move") {
    EXPECT_EQ(AfterMove(At(position), argument),
              absl::StartsWith(expected, "WRONG") ? "WRONG" : expected);
  } else if (kind == "count") {
    EXPECT_EQ(absl::StrCat(Strings(Successors(At(position))).size()), expected);
  } else if (kind == "successors") {
    EXPECT_EQ(Strings(Successors(At(position))),
              SplitSet(absl::StrReplaceAll(expected, {{" | ", "|"}})));
  } else if (kind == "winning-successor") {
    EXPECT_TRUE(Strings(Solve(At(position), 1).keys).contains(expected));
  } else {
    ASSERT_EQ(kind, "winner");
    EXPECT_EQ(Winner(At(position)), expected);
  }
}

TEST(OtherPeoplesWork, TheAisdCasesAgree) {
  const std::string path = absl::StrCat(kDataFolder, "/gipf-aisd/cases.tsv");
  if (!std::filesystem::exists(path)) GTEST_SKIP() << "no " << path;
  const std::vector<bench::Row> rows = bench::ReadTable(path);
  EXPECT_EQ(rows.size(), 71);
  for (const bench::Row& row : rows) {
    SCOPED_TRACE(row[0]);
    Check(row[1], row[2], row[3], row[4]);
  }
}

}  // namespace
}  // namespace vierer::gipf
