// `query board`.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/protocol/engine.h"

namespace vierer::board_test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(QueryBoard, DescribesGipf) {
  Engine engine;
  engine.Do(
      "position fen 4/5/6/7/6/5/4 w 18 18 tournament wb moves Ge2 Ge8 b2");
  EXPECT_EQ(json::parse(engine.Query("board")), json::parse(R"({
      "game": "gipf", "players": ["w", "b"], "mover": "p2", "size": [],
      "pieces": {"W": ["e2"], "B": ["e8"], "w": ["b2"]}, "ground": {},
      "reserves": [15, 16], "rules": "tournament", "entering": ["b"]})"));
}

TEST(QueryBoard, DescribesNgWithTheArrowsUnderStones) {
  Engine engine;
  engine.Do("position fen 3_/>#2 a 3 moves 1 3");
  EXPECT_EQ(json::parse(engine.Query("board")), json::parse(R"({
      "game": "ng", "players": ["a", "b", "c"], "mover": "p3", "size": [4, 2],
      "pieces": {"a": ["1,2"], "b": ["3,2"]},
      "ground": {"_": ["4,1"], ">": ["1,2"], "#": ["2,2"]},
      "reserves": [], "rules": "", "entering": []})"));
}

TEST(QueryBoard, ReadsAStringThatIsAgainstTheRules) {
  Engine engine;
  const std::string before = engine.Query("position");
  const json gipf =
      json::parse(engine.Query("board W3/5/6/7/6/5/4 b ? 99 basic"));
  EXPECT_EQ(gipf["pieces"], json::parse(R"({"W": ["b2"]})"));
  EXPECT_EQ(gipf["reserves"], json::parse("[null, 99]"));
  const json floating = json::parse(engine.Query("board (27)1/2 (28) 28"));
  EXPECT_EQ(floating["pieces"]["(27)"], json::array({"1,1"}));
  EXPECT_EQ(floating["mover"], "p28");
  EXPECT_EQ(engine.Query("position"), before);
}

TEST(QueryBoard, TakesSevenWideRowsOfStonesOfBForNg) {
  const std::string position = "11/11/11/5b5/5b5/5b5/5b5 a 2";
  Engine engine;
  EXPECT_THAT(engine.Do("position fen " + position), testing::IsEmpty());
  EXPECT_THAT(engine.Query("board " + position), HasSubstr("[11,7]"));
}

TEST(QueryBoard, RefusesWhatIsNoPositionString) {
  Engine engine;
  EXPECT_THAT(engine.Query("board 7/6 a 2"), HasSubstr("error row 2"));
  EXPECT_THAT(engine.Query("board 4/5/6/7/6/5/4 w"),
              HasSubstr("is no position string"));
}

TEST(QueryBoard, IsShortForALargeEmptyBoard) {
  Engine engine;
  engine.Do("position fen " + LargestBoard());
  EXPECT_THAT(engine.Query("board"),
              testing::AllOf(HasSubstr("[256,256]"),
                             testing::SizeIs(testing::Lt(200))));
}

}  // namespace
}  // namespace vierer::board_test
