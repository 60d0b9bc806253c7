// Files as people type them, read through the API.

#include "api/open.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <sstream>
#include <streambuf>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/views.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "tests/api/reading.h"
#include "tests/support/gipf.h"

namespace vierer::api {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr char kProblem[] = R"(Title: Problem 1
Rules: standard
White: Ge5 b3 g4 h4 h5
Black: Gc5 Gd5 e8 f4 g3 g5 g6 h2 h3
Reserve: 5 1
To move: White
Goal: win in 6
)";
constexpr char kString[] = "1w2/3B1/3B2/3W2b/2b3/1bwbb/bbww w 5 1 standard";
constexpr char kStart[] = "B2W/5/6/W5B/6/5/B2W w 12 12 standard";

// "title|position|goal" for each entry, or its error's message.
std::vector<std::string> Read(const std::string& file) {
  return ReadEach(file, [](const Game& game) {
    return absl::StrCat(game.record().title, "|", game.state().Position(), "|",
                        game.record().goal.value_or(Goal()).moves.value_or(0));
  });
}

std::string Entry(absl::string_view title, absl::string_view position,
                  int goal = 0) {
  return absl::StrCat(title, "|", position, "|", goal);
}

std::string Edited(absl::string_view from, absl::string_view to) {
  return absl::StrReplaceAll(kProblem, {{from, to}});
}

TEST(ProblemFile, GivesTheSameProblemHoweverItIsTyped) {
  for (const std::string& file : {
           std::string(kProblem),
           absl::StrCat("\xef\xbb\xbf", Edited("\n", "\r\n")),
           Edited("\n", "  // a remark: with a colon\n\n"),
           Edited(" ", "\t"),
           Edited(": ", " :"),
           Edited("b3 g4 h4", "B3,g4\n   h4,"),
           Edited("5 1", "Black 1, White 5"),
           Edited("win in 6", "White wins in at most 6 moves."),
           Edited("Rules: standard\n", ""),
           Edited("Title: Problem 1\n", "") + "Title: Problem 1\n",
           Edited("Title: Problem 1", "Problem 1\n====="),
           absl::StrCat("Title: Problem 1\n", kString, "\nGoal: 6"),
           absl::StrCat("GOAL: WIN IN 6\nposition: ", kString,
                        "\nTITLE: Problem 1"),
           std::string(
               "Titel: Problem 1\nRegeln: Standard\nAm Zug: Wei\xdf\n"
               "Wei\xdf: Ge5, b3, g4, h4, h5\nVorrat: Weiss 5, Schwarz 1\n"
               "Schwarz: Gc5 Gd5 e8 f4 g3 g5 g6 h2 h3\n"
               "Ziel: Gewinn in 6 Z\xfcgen"),
       }) {
    EXPECT_THAT(Read(file), ElementsAre(Entry("Problem 1", kString, 6)))
        << file;
  }
  EXPECT_THAT(Read(absl::AsciiStrToUpper(kProblem)),
              ElementsAre(Entry("PROBLEM 1", kString, 6)));
}

TEST(ProblemFile, IsRefusedWithLineAndCause) {
  for (const auto& [file, error] : {
           std::pair(Edited("e8", "e5"),
                     "line 4: e5 is listed for both White and Black"),
           {Edited("b3", "b3 b3"), "line 3: b3 is listed twice"},
           {Edited("b3", "b1"), "line 3: b1 is a dot"},
           {Edited("b3", "b9"), "line 3: the piece \"b9\": \"b9\" is not on"},
           {Edited("Reserve: 5 1\n", ""), "line 4: the reserves are missing"},
           {Edited("5 1", "5"), "line 5: \"5\" does not give a number"},
           {Edited("5 1", "15 1"), "line 5: White has 6 pieces on the board"},
           {Edited("Reserve", "Reserv"),
            "line 5: unknown key \"Reserv\"; did you mean \"Reserve\""},
           {Edited("Title", "Composer"), "line 1: unknown key"},
           {Edited("Title: Problem 1", "Side to move: Black"),
            "line 1: unknown key \"Side to move\"; did you mean \"To move\""},

           {Edited("To move:", "To move"), "line 6: \"To move White\""},
           {Edited("Black:", "// Black:"),
            "line 3: Black's pieces are missing"},
           {Edited("standard", "basic"), "line 3: basic rules have no GIPF"},
           {Edited("move: White", "move: Red"), "line 6: \"Red\" is no player"},
           {Edited("win in 6", "draw in 6"),
            "line 7: \"draw in 6\" is no goal"},
           {Edited("win in 6", "Black wins in 6"), "line 7: the goal is for"},
           {Edited("Goal: win in 6", "Vorrat: 5 1"),
            "line 7: \"Reserve\" is al"},
           {Edited("Goal: win in 6", "Entering: w"), "line 7: GIPF pieces are"},
           {absl::StrCat(kProblem, "Position: ", kString),
            "line 8: a position"},
           {absl::StrCat(kProblem, "Moves: b2\nb2"), "line 9: turn 2, \"b2\""},
           {absl::StrCat("Position: ", kString, "\nTo move: Black"),
            "line 2: this contradicts"},
           {"Moves: b3\nb4 // ok\nSeats: a, b\nc2",
            "line 4: these turns are apart"},
           {Edited("b3 g4", "b3\n\ng4"), "line 5: \"g4 h4 h5\" has no key"},
           {absl::StrReplaceAll(kProblem,
                                {{"Title: Problem 1", "Black to play"},
                                 {"To move: White", ""}}),
            "line 1: a title sets nothing"},
           {"A basic game\nb3", "line 1: a title sets nothing"},
           {"Title: nothing more", "line 1: no position is given"},
           {"Some words.", "line 1: no position is given"},
           {"// only a remark\n", "there is nothing in it"},
       }) {
    EXPECT_THAT(Read(file), ElementsAre(StartsWith(error))) << file;
  }
}

TEST(ProblemFile, HoldsSeveralProblemsAndABadOneSpoilsNoOther) {
  EXPECT_THAT(Read(Edited("Title: Problem 1\n", "") + Edited("e8", "e5") +
                   Edited("Problem 1", "Last")),
              ElementsAre(Entry("", kString, 6), StartsWith("line 10: e5"),
                          Entry("Last", kString, 6)));
}

TEST(ProblemFile, AnswersNoEntryAgainstWhatMayBeMeantForIt) {
  const std::string pieces = "White: Ge5\nBlack: Gc5\nReserve: 5 5\n";
  EXPECT_THAT(Read("Rules: basic\nGame 1\nb3\nGame 2\nb3"),
              ElementsAre(HasSubstr("basic|"), HasSubstr("one entry only")));
  EXPECT_THAT(Read("Games on 9x7\n445\n446"),
              testing::AllOf(testing::SizeIs(2),
                             testing::Each(HasSubstr("Size: 7x6"))));
  EXPECT_THAT(
      Read("Black begins in all\n\nOne\n" + pieces + "\nTwo\n" + pieces),
      ElementsAre(HasSubstr("To move: Black"), HasSubstr("To move: Black")));
  EXPECT_THAT(Read("One\n" + pieces + "\nBlack to play\nTwo\n" + pieces +
                   "To move: White"),
              ElementsAre(HasSubstr("To move: Black"), HasSubstr("standard|")));
}

// A pipe whose writer waits for answers once it has written `text`.
class WaitingPipe : public std::streambuf {
 public:
  explicit WaitingPipe(std::string text) : text_(std::move(text)) {
    setg(text_.data(), text_.data(), text_.data() + text_.size());
  }

 private:
  int_type underflow() override {
    ADD_FAILURE() << "the reader waits for more than " << text_;
    return traits_type::eof();
  }

  std::string text_;
};

TEST(PositionList, IsAnsweredWithoutWaitingForMoreInput) {
  for (const auto& [text, count] : {std::pair("445\n", 1),
                                    {"445\r\n\r\n", 1},
                                    {"445\n12\n1\n17\n", 4},
                                    {"[[0, 0], [1, 2]]\n", 1},
                                    {"4/4 a 2\n// next\n", 1}}) {
    WaitingPipe pipe(text);
    std::istream bytes(&pipe);
    FileReader reader(bytes);
    for (int i = 0; i < count; ++i)
      EXPECT_TRUE(reader.Next().value_or(Opened()).ok()) << text;
  }
}

TEST(PositionList, LosesOnlyItsBadLines) {
  for (const char* slip : {"44x5", "44.5", "4 4 5", "oops", "4 a"}) {
    EXPECT_THAT(
        Read(absl::StrCat("4\n44\n", slip, "\n446\n445")),
        ElementsAre(StartsWith("|7"), StartsWith("|7"), StartsWith("line 3"),
                    StartsWith("|7"), StartsWith("|7")))
        << slip;
  }
}

TEST(PositionList, HasAnEntryForEveryLineBelowTheHeading) {
  EXPECT_THAT(
      Read(absl::StrCat("My list\n", kString, "\t6\n", kString, "\nnonsense\n",
                        "4/5/6 w 1 1 basic\n", kStart, "\n", kProblem)),
      ElementsAre(Entry("My list", kString), Entry("", kString),
                  StartsWith("line 4: "),
                  StartsWith("line 5: a position has the 7 columns"),
                  Entry("", kStart), Entry("Problem 1", kString, 6)));
}

TEST(PositionList, DoesNotTakeMovesBelowAStringForANewGame) {
  EXPECT_THAT(Read(absl::StrCat(kString, "\nMoves: b3")),
              ElementsAre(HasSubstr("write Position:")));
}

TEST(MoveList, IsAGameFromTheStart) {
  const std::string after =
      Entry("", "BwbW/w4/b5/W5B/6/5/B2W w 10 10 standard");
  EXPECT_THAT(Read("b3/b4/c2/d2"), ElementsAre(after));
  EXPECT_THAT(Read("A friendly game\n\n1. b3 b4\n2. c2 d2\n"),
              ElementsAre("A friendly game" + after));
  EXPECT_THAT(Read("Züge: b3 b4\n  c2\n\n  d2"), ElementsAre(after));
  EXPECT_THAT(Read("1. Gb2 (16)\nGh2 (16"),
              ElementsAre(EndsWith("w 16 16 tournament wb|0")));
  EXPECT_THAT(Read("Rules: basic\nb3"), ElementsAre(EndsWith("11 12 basic|0")));
}

TEST(MoveList, DoesNotTakeAMistypedFirstTurnForAHeading) {
  for (const std::string slip : {"z3", "el-e3", "3b", "b 3", "Ge", "We1-e"}) {
    EXPECT_THAT(Read(slip + "\nb4\n"), ElementsAre(StartsWith("line ")));
  }
}

TEST(File, ReadsBackAsTheSamePosition) {
  for (const gipf::Position& position : gipf::RandomPositions(8, 500)) {
    const std::string string = gipf::PositionString(position);
    ASSERT_THAT(Read(ProblemFile(*OpenPosition(string).value())),
                ElementsAre(Entry("", string)));
  }
}

TEST(File, WithRandomDamageGivesAProblemOrAnErrorWithItsLine) {
  std::mt19937 random(9);
  for (int i = 0; i < 6000 / kStride; ++i) {
    std::string file = absl::StrCat(kProblem, "Moves: b2 a1-c3\n");
    file.replace(random() % file.size(), random() % 4, random() % 3,
                 static_cast<char>(random()));
    ASSERT_THAT(Read(file), testing::Each(testing::AnyOf(
                                StartsWith("line "), HasSubstr("standard|"))))
        << file;
  }
}

TEST(File, PastTheSizeLimitIsRefused) {
  std::string endless;
  for (int i = 0; i < 1'000'000; ++i) endless += "word\n";
  EXPECT_THAT(Read(endless), ElementsAre(HasSubstr("limit of 8 MB")));
}

TEST(Variants, StartWhereTheRulesSay) {
  for (const auto& [name, rules] :
       {std::pair("gipf", gipf::Rules::kStandard),
        {"GIPF-Basic", gipf::Rules::kBasic},
        {"gipf-tournament", gipf::Rules::kTournament}}) {
    EXPECT_EQ(OpenVariant(name).value()->state().Position(),
              gipf::PositionString(gipf::StartPosition(rules)));
  }
}

TEST(Game, PlaysAllOfAListOrNoneOfIt) {
  const Opened game = OpenVariant("gipf");
  EXPECT_FALSE((*game)->Play("b3 b4 b4").ok());
  EXPECT_EQ((*game)->state().Position(), kStart);
}

TEST(Game, HasOneCanonicalPositionForMirrorImages) {
  const auto canonical = [](const char* turn) {
    return OpenTurns(turn).value()->state().CanonicalPosition();
  };
  EXPECT_EQ(canonical("d2"), canonical("f2"));
  EXPECT_NE(canonical("d2"), canonical("c2"));
}

TEST(PositionList, DoesNotTakeABadFirstEntryForAHeading) {
  for (const char* slip :
       {"B2W-5-6-W5B-6-5-B2W w 12 12 standard", "112299", "b9d"}) {
    EXPECT_THAT(Read(absl::StrCat(slip, "\n", kStart)),
                ElementsAre(StartsWith("line 1: "), Entry("", kStart)));
  }
}

}  // namespace
}  // namespace vierer::api
