// What is settled before a game: engines, clocks and openings.

#include "match/plan.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "api/game.h"
#include "api/open.h"
#include "match/engine_config.h"
#include "match/openings.h"
#include "match/time_control.h"

namespace vierer::match {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

EngineConfig Entered(const std::string& text) {
  return EngineConfig::Parse(text).value();
}

Starts StartsOf(const std::vector<std::string>& positions) {
  Starts starts;
  for (const std::string& position : positions) {
    starts.push_back(api::OpenPosition(position).value());
  }
  return starts;
}

constexpr char kClassic[] = "7/7/7/7/7/7 a 2";

TEST(EngineConfig, HasACommandOptionsAndLimits) {
  const EngineConfig engine = Entered(
      "name=new, cmd='./my engine' --x=1\\,2,Skill Level=5,nodes=9,Depth=3");
  EXPECT_EQ(engine.name, "new");
  EXPECT_THAT(engine.command, ElementsAre("./my engine", "--x=1,2"));
  EXPECT_THAT(engine.options, ElementsAre(FieldsAre("Skill Level", "5"),
                                          FieldsAre("Depth", "3")));
  EXPECT_EQ(engine.control.Text(), "nodes=9");
}

TEST(EngineConfig, ExplainsATypingError) {
  for (const auto& [text, why] :
       {std::pair("./engine", "is not KEY=VALUE"),
        {"=5", "is not KEY=VALUE"},
        {"name=a,name=b", "given twice"},
        {"Hash=1,hash=2", "given twice"},
        {"cmd=", "leave it out"},
        {"cmd='open", "open quote"},
        {"cmd=a | b", "outside quotes"},
        {"cmd=$(date)", "outside quotes"},
        {"Book=a\nquit", "control character"},
        {"nodes=0", "nodes: \"0\" is not a whole number"},
        {"timeout=nan", "not a number of seconds"},
        {"movetime=5,clock=1+0", "not both"},
        {"clock=0+1", "is no clock"},
        {"clock=1+", "is no clock"},
        {"clock=1+1+1", "is no clock"},
        {"clock=0/1+1", "is no clock"}}) {
    EXPECT_THAT(std::string(EngineConfig::Parse(text).status().message()),
                HasSubstr(why));
  }
}

TEST(Plan, FillsInNamesLimitsAndWholeRounds) {
  Plan plan;
  plan.engines = {Entered(""), Entered(""), Entered("cmd=a/b,Hash=1,depth=2")};
  EXPECT_EQ(plan.NameOf(1), "vierer 2");
  EXPECT_EQ(plan.NameOf(2), "b Hash=1 depth=2");
  EXPECT_EQ(plan.ControlOf(0).Text(), "movetime=100");
  plan.control = Entered("clock=40/60+0.5").control;
  EXPECT_EQ(plan.ControlOf(0).Text(), "clock=40/60+0.5");
  EXPECT_EQ(plan.ControlOf(2).Text(), "depth=2");
  EXPECT_EQ(plan.Games(), 102);
}

TEST(Clocks, ChargeTheMoverAndAddIncrementsAndPeriods) {
  Clocks clocks({Entered("clock=2/1+0.1").control,
                 Entered("movetime=50,nodes=7").control,
                 Entered("clock=3,depth=4").control});
  EXPECT_EQ(clocks.LimitsFor(0),
            "p1time 1000 p1inc 100 p3time 3000 p3inc 0 movestogo 2");
  clocks.Charge(0, Milliseconds(300));
  clocks.Charge(1, Milliseconds(40));
  EXPECT_EQ(clocks.LimitsFor(1), "movetime 50 nodes 7");
  EXPECT_EQ(clocks.Allowed(1), Milliseconds(50));
  EXPECT_EQ(clocks.LimitsFor(2),
            "p1time 800 p1inc 100 p3time 3000 p3inc 0 depth 4");
  EXPECT_THAT(clocks.LimitsFor(0), HasSubstr("movestogo 1"));
  clocks.Charge(0, Milliseconds(850));  // Late, but within a margin.
  EXPECT_EQ(clocks.Allowed(0), Milliseconds(1100));
  EXPECT_THAT(clocks.LimitsFor(0), HasSubstr("movestogo 2"));
  EXPECT_FALSE(Clocks({Entered("nodes=5").control}).Allowed(0));
}

TEST(Openings, DependOnTheSeedAlone) {
  const Starts starts = StartsOf({"B2W/5/6/W5B/6/5/B2W w 12 12 standard"});
  const auto first = [&](uint64_t seed) {
    return Openings(starts, 4, seed).Next().value()->state().Position();
  };
  EXPECT_EQ(first(1), first(1));
  EXPECT_NE(first(1), first(2));
}

TEST(Openings, RepeatOnlyWhenNoneIsLeft) {
  const Starts starts = StartsOf({kClassic});
  Openings openings(starts, 1, 0);
  for (int cycle = 0; cycle < 5; ++cycle) {
    std::set<std::string> seen;
    for (int i = 0; i < 4; ++i) {
      seen.insert(openings.Next().value()->state().CanonicalPosition());
    }
    EXPECT_THAT(seen, SizeIs(4));
  }
}

TEST(Openings, AreNeitherOverNorWonByTheNextMove) {
  const Starts starts = StartsOf({kClassic});
  Openings openings(starts, 14, 0);
  for (int i = 0; i < 50; ++i) {
    const std::unique_ptr<api::Game> game = openings.Next().value();
    EXPECT_EQ(game->state().TurnsPlayed(), 14);
    EXPECT_FALSE(game->state().End());
    for (const api::Move& move : game->state().Moves()) {
      EXPECT_FALSE(api::OpenPosition(move.position).value()->state().End());
    }
  }
}

TEST(Openings, OfAListAreFirstPlayedAsTheyAre) {
  const Starts starts = StartsOf({kClassic, "3 a 2"});
  Openings openings(starts, std::nullopt, 0);
  std::vector<int> turns(4);
  for (int& count : turns)
    count = openings.Next().value()->state().TurnsPlayed();
  EXPECT_THAT(turns, ElementsAre(0, 0, 4, 2));
}

TEST(Openings, RefuseMoreTurnsThanTheGameHas) {
  EXPECT_THAT(
      std::string(
          Openings(StartsOf({"3 a 2"}), 3, 0).Next().status().message()),
      HasSubstr("ask for fewer"));
}

}  // namespace
}  // namespace vierer::match
