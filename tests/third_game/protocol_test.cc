// One more line in the list of games gives a game all of the protocol.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "protocol/session.h"

namespace vierer::protocol {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> Answers(const std::vector<std::string>& commands) {
  std::vector<std::string> lines;
  Session session([&](absl::string_view line) { lines.emplace_back(line); },
                  {.hash_megabytes = 1});
  for (const std::string& command : commands) session.Hear(command);
  EXPECT_TRUE(session.AwaitIdle(std::chrono::minutes(5)));
  return lines;
}

TEST(ThirdGame, IsOfferedAsAVariant) {
  EXPECT_THAT(Answers({"ugi"}), Contains(testing::EndsWith(" var strip")));
}

TEST(ThirdGame, IsPlayedToItsEnd) {
  EXPECT_THAT(
      Answers({"setoption name UCI_Variant value strip",
               "position startpos moves s1 s5 s9", "query position",
               "query moves", "position startpos moves s1 s5 s9 s2",
               "query result", "query reason"}),
      ElementsAre("response strip a...b...c", "response s2 s3 s4 s6 s7 s8",
                  "response p1win", "response two cells touch"));
}

TEST(ThirdGame, GivesItsBoardAsData) {
  const auto has_pieces = HasSubstr(R"("pieces":{"a":["s1"],"b":["s5"]})");
  EXPECT_THAT(Answers({"position fen strip a...b....", "query board",
                       "query board strip a...b...."}),
              ElementsAre(has_pieces, has_pieces));
}

TEST(ThirdGame, RefusesAWrongMoveInItsOwnWords) {
  EXPECT_THAT(Answers({"position fen strip a........ moves s1"}),
              ElementsAre(HasSubstr("that is no free cell")));
}

TEST(ThirdGame, IsSearchedSolvedAndCounted) {
  const std::string position = "position fen strip a...b...c";
  EXPECT_THAT(Answers({position, "go depth 3"}), Contains("bestmove s2"));
  EXPECT_THAT(
      Answers({position, "go mate 2"}),
      Contains(HasSubstr(
          R"("result":"win","complete":true,"moves":1,"keys":[{"move":"s2")")));
  // After s2 the game is over. Each other move leaves five cells.
  EXPECT_THAT(Answers({position, "go perft 2"}),
              Contains("Nodes searched: 25"));
}

TEST(ThirdGame, HasRecordsWithVariations) {
  EXPECT_THAT(
      Answers(
          {R"(query parse "Title: A\nPosition: strip .........\nMoves: s1 (s3) s5")"}),
      ElementsAre(testing::AllOf(
          HasSubstr(R"("position":"strip a...b....")"),
          HasSubstr(R"json("annotated":["s1","(","s3",")","s5"])json"))));
}

}  // namespace
}  // namespace vierer::protocol
