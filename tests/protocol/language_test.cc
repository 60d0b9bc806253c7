// The option Language, and the codes of errors in JSON.

#include "base/language.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/protocol/engine.h"

namespace vierer::language_test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::StartsWith;

TEST(Language, IsThatOfErrorsAndEndingsFromThenOn) {
  Engine engine;
  engine.Do("position fen W2b/5/6/7/6/5/4 b 3 3 standard");
  EXPECT_EQ(engine.Query("reason"), "Black has no GIPF piece");
  engine.Do("setoption name Language value de");
  EXPECT_EQ(engine.Query("reason"), "Schwarz hat keinen GIPF-Stein");
  EXPECT_THAT(engine.Query("nothing"),
              StartsWith("error die Abfrage „nothing“ gibt es nicht"));
  EXPECT_THAT(engine.Do("position fen 444444 moves 4"),
              ElementsAre("info string error: \"position\": Zug 1, „4“: Spalte "
                          "4 ist voll; wähle eine andere"));
}

TEST(Language, LeavesTheCodeOfABadEntryAsItIs) {
  Engine engine;
  engine.Do("setoption name Language value de");
  EXPECT_EQ(json::parse(engine.Query(R"(parse "44\n4444444")")).at(1),
            json::parse(R"({
    "error": "Zeile 2: Zug 7: Spalte 4 ist voll; wähle eine andere",
    "code": "column-full", "arguments": [4],
    "places": [{"code": "line", "arguments": [2]},
               {"code": "move", "arguments": [7]}]})"));
}

}  // namespace
}  // namespace vierer::language_test
