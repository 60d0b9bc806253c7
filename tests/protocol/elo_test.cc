// UCI_Elo, and `query rating`.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "api/searcher.h"
#include "protocol/json.h"
#include "tests/protocol/engine.h"

namespace vierer {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(UciElo, CountsOnlyWithLimitStrengthAndThenInPlaceOfTheLevel) {
  Engine engine;
  const auto nodes_after = [&](const std::string& option) {
    engine.Send("setoption name " + option + "\nucinewgame\ngo nodes 20000");
    return std::stoi(
        WordAfter("nodes", Starting("info", engine.Until("bestmove")).back()));
  };
  EXPECT_EQ(nodes_after("UCI_Elo value 400"), 20'000);
  const int weakest = nodes_after("UCI_LimitStrength value true");
  EXPECT_LT(weakest, 20'000);
  EXPECT_EQ(nodes_after("Skill Level value 9"), weakest);
  EXPECT_GT(nodes_after("UCI_LimitStrength value false"), weakest);
}

TEST(UciElo, WarnsAboveTheScaleOfTheGameAndUsesNoBook) {
  Engine engine;
  engine.Send(absl::StrCat(
      "setoption name UCI_LimitStrength value true\n"
      "setoption name Details value true\nsetoption name UCI_Elo value ",
      api::kMaxElo, "\nposition fen 44\ngo nodes 1000"));
  const Lines lines = engine.Until("bestmove");
  EXPECT_THAT(lines,
              Contains(HasSubstr("warning: the Elo scale of this game")));
  EXPECT_THAT(lines, Not(Contains(HasSubstr("proved"))));
}

TEST(QueryRating, FollowsAGameTurnByTurn) {
  Engine engine;
  protocol::Json answer = {{"rating", {{"elo", 1000}}}};
  std::string moves;
  for (const char* column : {" 1", " 2", " 1", " 2", " 1", " 2", " 1"}) {
    engine.Send("position fen 7/7/7/7/7/7 a 2 moves" + (moves += column));
    answer = protocol::Json::parse(
        engine.Query("rating " + protocol::Dump({{"rating", answer["rating"]},
                                                 {"person", "p2"},
                                                 {"event", "turn"}})));
    EXPECT_EQ(answer["counts"], "all");
  }
  EXPECT_EQ(answer["change"], -200);
  EXPECT_EQ(answer["rating"].dump(), R"({"elo":800,"games":1,"step":-200})");
}

TEST(QueryRating, RefusesWhatDoesNotFit) {
  Engine engine;
  for (const char* argument :
       {"[]", "{", R"({"event":"win"})", R"({"person":1})", R"({"elo":900})"}) {
    EXPECT_THAT(engine.Query(absl::StrCat("rating ", argument)),
                HasSubstr("error write a JSON object"));
  }
  for (const char* rating : {"5", "{}", R"({"elo":"high"})", R"({"elo":1e99})",
                             R"({"elo":900,"games":-1})"}) {
    EXPECT_THAT(engine.Query(absl::StrCat(R"(rating {"rating":)", rating, "}")),
                HasSubstr("error this is no rating"));
  }
}

}  // namespace
}  // namespace vierer
