// UCI says to skip unknown words, and to read the rest of the line.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "tests/protocol/engine.h"

namespace vierer::unknown_words_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string Warning(const std::string& words) {
  return "info string warning: skipped \"" + words + "\"";
}

TEST(UnknownWords, BeforeACommand) {
  Engine engine;
  engine.Send("joho \x1b isready");
  EXPECT_THAT(engine.Until("readyok"),
              ElementsAre(Warning("joho ?"), "readyok"));
  engine.Send("joho quit");
  EXPECT_EQ(engine.Wait(), 0);
}

TEST(UnknownWords, InGo) {
  Engine engine;
  engine.Send(std::string("position fen ") + kNgWinInTwo);
  for (const auto& [go, skipped] :
       {std::pair("go depth 2 foo", "foo"),
        {"go p0time 1 depth 2", "p0time 1"},
        {"go depth 2 searchmoves 1 9 foo", "9 foo"}}) {
    engine.Send(go);
    const Lines lines = engine.Until("bestmove");
    EXPECT_EQ(lines.front(), Warning(skipped));
    EXPECT_THAT(lines.back(), Not(HasSubstr("(none)")));
  }
  EXPECT_EQ(engine.BestMove("go depth 4 searchmoves foo 1"), "1");
  engine.Send("go foo perft 0 bar");
  EXPECT_THAT(engine.Until("done"),
              ElementsAre(Warning("foo bar"), "Nodes searched: 1", "done"));
}

TEST(UnknownWords, InSetoptionAndPosition) {
  Engine engine;
  EXPECT_THAT(engine.Do("setoption foo name UCI_Variant value connect4"),
              ElementsAre(Warning("foo")));
  EXPECT_THAT(engine.Do("position foo startpos bar moves 4"),
              ElementsAre(Warning("foo bar")));
  EXPECT_EQ(engine.Query("position"), "7/7/7/7/7/3a3 b 2");
}

TEST(UnknownWords, NoMoveOfAPositionIsSkipped) {
  Engine engine;
  EXPECT_THAT(engine.Do("position startpos move e1e3"),
              ElementsAre(HasSubstr("error: ")));
}

TEST(UnknownWords, RegisterIsKnown) {
  EXPECT_THAT(Engine().Do("register later\nregister name go d code 1"),
              IsEmpty());
}

TEST(Position, ARefusalNamesTheVariantIfTheMovesFitAnother) {
  Engine engine;
  EXPECT_THAT(engine.Do("position startpos moves 4 4"),
              ElementsAre(AllOf(HasSubstr("UCI_Variant is gipf,"),
                                HasSubstr("name UCI_Variant value connect4"))));
  for (const char* wrong :
       {"position startpos moves e1e3 e5", "position fen 3/3 a 2 moves 4"}) {
    EXPECT_THAT(engine.Do(wrong), ElementsAre(Not(HasSubstr("UCI_Variant"))));
  }
}

}  // namespace
}  // namespace vierer::unknown_words_test
