// vierer play, over pipes and on a terminal.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/str_replace.h"
#include "bench/process.h"
#include "tests/cli/terminal.h"
#include "tests/support/gipf.h"
#include "tests/support/scratch.h"

namespace vierer {
namespace {

namespace fs = std::filesystem;
using bench::Finished;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;
using Arguments = std::vector<std::string>;

constexpr char kAboutToWin[] = "W3/5/6/wwwB3/6/5/4 w 3 3 standard";
constexpr char kCtrlC[] = "\x03";

Arguments TwoPeople(const std::string& position = "7/7/7/7/7/7 a 2") {
  return {"--position", position, "--seats", "me,Bo"};
}

class Play : public testing::Test {
 protected:
  // With a home and a working folder of its own.
  Arguments Command(const Arguments& arguments) const {
    Arguments command = {"env",
                         "-C",
                         folder_ / "",
                         "HOME=" + folder_ / "home",
                         "XDG_STATE_HOME=" + state_,
                         "TERM=xterm",
                         "NO_COLOR=" + no_colour_,
                         VIERER_PROGRAM,
                         "play",
                         "--threads=1",
                         "--hash=4",
                         "--time=" + seconds_};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }

  Finished Run(const Arguments& arguments,
               const std::string& input = "") const {
    return bench::Process(Command(arguments), input).Wait();
  }

  // What it prints, given that nothing goes wrong.
  std::string Out(const Arguments& arguments, const std::string& input) const {
    const Finished run = Run(arguments, input);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, IsEmpty());
    return run.out;
  }

  // The text of each game that was saved automatically.
  std::vector<std::string> SavedGames() const {
    std::vector<std::string> games;
    std::error_code missing;
    for (const auto& file :
         fs::directory_iterator(state_ + "/vierer", missing)) {
      games.push_back(FileText(file));
    }
    return games;
  }

  Scratch folder_;
  std::string state_ = folder_ / "state";
  std::string no_colour_;
  std::string seconds_ = "0.02";
};

TEST_F(Play, GivesAGameToSomebodyWhoOnlyPressesEnter) {
  EXPECT_THAT(Out({}, "\n\n\n\ne1-e9\n"),
              AllOf(HasSubstr("Turn 2: Black (engine:3) plays"),
                    HasSubstr("To go on with it:\n  vierer play " + state_),
                    Not(HasSubstr("\x1b"))));
  EXPECT_THAT(SavedGames(),
              ElementsAre(HasSubstr("Seats: me, engine:3\nMoves: e1-e3 ")));
}

TEST_F(Play, StopsReadingAtALineWithoutEnd) {
  const Finished run = Run(TwoPeople(), "4\n" + std::string(2 << 20, '4'));
  EXPECT_THAT(run.err, HasSubstr("longer than the limit of 1 MB"));
  EXPECT_THAT(SavedGames(), ElementsAre(HasSubstr("Moves: 4\n")));
}

TEST_F(Play, AsksAboutAHugeFileWithoutLoadingIt) {
  std::ofstream(folder_ / "huge") << "x";
  fs::resize_file(folder_ / "huge", 1LL << 36);  // A sparse file.
  EXPECT_THAT(Out(TwoPeople(), "save huge\nno\n"), HasSubstr("Not saved."));
}

TEST_F(Play, AsksForBoardPlayersSeatsAndLevelUntilTheAnswersFit) {
  EXPECT_THAT(
      Out({},
          "9\nsize\n0x4\n5x4\n300\n3\nAnna\nengin:2\nengine:2\n\n11\n1\n3\n"),
      AllOf(HasSubstr("Type a number from 1 to 7"),
            HasSubstr("is no number of players"),
            HasSubstr("\"engin:2\" is no player"),
            HasSubstr("\"11\" is no level")));
  EXPECT_THAT(SavedGames(),
              ElementsAre(AllOf(HasSubstr(" 1 2 3 4 5\n"),
                                HasSubstr("Seats: Anna, engine:2, engine:1"))));
}

TEST_F(Play, RefusesSeatsThatDoNotFit) {
  for (const Arguments& arguments :
       std::vector<Arguments>{{"--variant=gipf", "--seats=me,me,me"},
                              {"--variant=gipf", "--seats=me,engine:11"},
                              {"--variant=gipf", "--seats=me,"},
                              {"--size=5x5", "--players=3", "--seats=me,me"}}) {
    const Finished run = Run(arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("--seats"));
  }
}

TEST_F(Play, MarksTheLastTurnWithoutColour) {
  EXPECT_THAT(
      Out(TwoPeople(), "1\n1\n2\n2\n3\n3\n4\n5\n"),
      AllOf(HasSubstr("\n b b[b]. . . .\n"), HasSubstr("\n*a*a*a*a*. . .\n"),
            HasSubstr("The game is over. Player a wins")));
  EXPECT_THAT(Out(TwoPeople(kAboutToWin), "e1-e2;x\n"),
              AllOf(HasSubstr("a4      .      (B)      .       i4"),
                    HasSubstr("a3      .       x       .       i3"),
                    HasSubstr("and takes w on e2, e3, e4, e5.")));
}

TEST_F(Play, ExplainsWhatItCannotPlay) {
  EXPECT_THAT(
      Out(TwoPeople("4/5/6/WbwbwbB/6/5/4 w 3 3 standard"),
          "e1-e9\nhnit\nundo 2\nundo\nmoves\nhelp\n"),
      AllOf(HasSubstr("the line e1-e9 is full"),
            HasSubstr("did you mean hint?"), HasSubstr("Type undo alone"),
            HasSubstr("no turn of yours"), ContainsRegex("[0-9]+ moves:  "),
            HasSubstr("save [FILE]")));
  EXPECT_THAT(SavedGames(), IsEmpty());
}

TEST_F(Play, AsksWhichPiecesToRemove) {
  EXPECT_THAT(Out(TwoPeople(kAboutToWin), "e1-e2\n3\ne1-e2\n2\n"),
              HasSubstr("  1  take nothing more\n  2  take B on e6 (you win)\n"
                        "  3  make another move\n"));
  EXPECT_THAT(
      SavedGames(),
      ElementsAre(EndsWith(
          "Result: White wins: Black has no GIPF piece\nMoves: e1-e6;xGe6\n")));
}

TEST_F(Play, DrawsThePushBeforeItAsksWhatToRemove) {
  const std::string out = Out(TwoPeople(kAboutToWin), "e1-e2\n");
  const std::string asked = out.substr(out.find("White> "));
  EXPECT_THAT(asked.substr(0, asked.find("After your push")),
              AllOf(HasSubstr("a4      .      (B)      .       i4\n"),
                    HasSubstr("a3      .      (w)      .       i3\n"),
                    HasSubstr("[w]"), Not(HasSubstr("reserve"))));
}

TEST_F(Play, CutsHundredsOfRemovalsDownToShortLists) {
  for (const char* answer : {"1\n", "2\n"}) {
    std::string input = "e1-e9\n";
    for (int i = 0; i < 12; ++i) input += answer;
    EXPECT_THAT(Out(TwoPeople(std::string(gipf::kCrowded)), input),
                AllOf(HasSubstr("Before your push"), HasSubstr("Turn 1: White"),
                      Not(HasSubstr("\n 10  "))));
  }
}

TEST_F(Play, HintsAtALegalMove) {
  EXPECT_THAT(Out(TwoPeople("##1# a 2"), "hint\n"),
              HasSubstr("Hint: column 3"));
  EXPECT_THAT(Out(TwoPeople("4455"), "hint\n"),
              HasSubstr(" 2 moves.\nIts line (player:column): a:"));
}

TEST_F(Play, NamesAndKeepsTheColumnThatWasTyped) {
  EXPECT_THAT(Out(TwoPeople("2<1/4 a 2"), "3\nrecord\n"),
              AllOf(HasSubstr("plays 3, and the stone slides to column 2."),
                    HasSubstr("Moves: 3\n")));
}

TEST_F(Play, HintsAtALengthThatIsNotProvedAsABound) {
  seconds_ = "600";  // Each search ends by itself, once it is sure.
  const auto hint = [this](const std::string& position) {
    return Out(TwoPeople(position), "hint\n");
  };
  // The book gives this length.
  EXPECT_THAT(hint("7/7/7/7/7/7 a 2"), HasSubstr(", which wins in 21 moves."));
  // Black runs out of pieces, as alpha-beta sees.
  EXPECT_THAT(hint("4/5/6/7/6/5/4 w 9 2 basic"),
              HasSubstr(", which wins in at most 3 moves."));
  EXPECT_THAT(hint("b3/5/6/wwW1B2/6/5/4 w 5 5 standard"),
              HasSubstr("Hint: e1-e5;xGe6, which wins in 1 move."));
}

TEST_F(Play, CallsADraw) {
  const std::string round = "b2\nh2\nb3\nh3\nb4\nh4\nb5\nh5\n";
  Out(TwoPeople("4/5/6/7/6/5/4 w 5 5 basic"), round + round);
  EXPECT_THAT(SavedGames(),
              ElementsAre(HasSubstr("Result: Draw: the position has stood")));
}

TEST_F(Play, UndoesToTheLastTurnOfAPerson) {
  EXPECT_THAT(Out({"--size=9x9", "--seats=me,Bo,engine:1"}, "1\n2\nundo\n"),
              HasSubstr("Took back 2 turns"));
  EXPECT_THAT(SavedGames(), ElementsAre(EndsWith("Moves: 1\n")));
}

TEST_F(Play, LetsTheEnginePlayOnForOneOfThreeWhoResigns) {
  EXPECT_THAT(Out({"--size=9x9", "--seats=me,Bo,engine:2"}, "resign\n"),
              HasSubstr("Turn 1: Player a (engine:2) plays"));
  EXPECT_THAT(SavedGames(),
              ElementsAre(AllOf(HasSubstr("Seats: engine:2, Bo, engine:2"),
                                Not(HasSubstr("Result")))));
}

TEST_F(Play, EndsWhenOneOfTwoResignsUntilThatIsUndone) {
  Out(TwoPeople(), "4\nresign\n4\nsave resigned\nundo\n5\n");
  EXPECT_THAT(FileText(folder_ / "resigned"),
              EndsWith("Result: Player a wins: Player b resigned\nMoves: 4\n"));
  EXPECT_THAT(SavedGames(),
              ElementsAre(EndsWith("Seats: me, Bo\nMoves: 4 5\n")));
}

TEST_F(Play, PlaysEnginesToTheEndAndRepeatsWithASeed) {
  seconds_ = "1000";
  for (const char* variant : {"gipf-tournament", "4gewinnt-ng"}) {
    const auto play = [&](const std::string& seed) {
      fs::remove(folder_ / "game");
      Out({"--variant", variant, "--seats=engine:1,engine:1", "--seed", seed,
           "--record=game"},
          "");
      const std::string record = FileText(folder_ / "game");
      return record.substr(record.find("Result: "));
    };
    EXPECT_EQ(play("7"), play("7"));
    EXPECT_NE(play("7"), play("8"));
  }
}

TEST_F(Play, OffersTheLastGameAndNeverOverwritesIt) {
  Out(TwoPeople(), "4\n");
  EXPECT_THAT(Out({}, "\n5\n"), HasSubstr("Your last game is unfinished"));
  Out({}, "no\nconnect4\n\nme\nme\n1\nresign\n");
  EXPECT_THAT(SavedGames(), UnorderedElementsAre(EndsWith("Moves: 4 5\n"),
                                                 EndsWith("Moves: 1\n")));
}

TEST_F(Play, KeepsGamesInTheHomeFolderByDefault) {
  state_ = "";
  Out(TwoPeople(), "4\n");
  state_ = folder_ / "home/.local/state";
  EXPECT_THAT(SavedGames(), SizeIs(1));
}

TEST_F(Play, WritesToAFileOnlyIfRecordNamesIt) {
  Out({"--size=5x5", "--seats=me,Bo", "--record=my game"}, "1\n");
  EXPECT_THAT(Out({"--record=my game"}, "2\n"),
              EndsWith("vierer play --record 'my game'\n"));
  Out({"my game"}, "3\n");
  EXPECT_EQ(Run({"--size=5x5", "--record=my game"}).status, 2);
  EXPECT_THAT(FileText(folder_ / "my game"), EndsWith("Moves: 1 2\n"));
  EXPECT_THAT(SavedGames(),
              ElementsAre(EndsWith("Seats: me, Bo\nMoves: 1 2 3\n")));

  std::ofstream(folder_ / "my game", std::ios::app) << "// A remark.\n";
  EXPECT_THAT(Run({"--record=my game"}).err, HasSubstr("would destroy"));
}

TEST_F(Play, GoesOnWithItsRecordAfterAWindowsEditorHasSavedIt) {
  Out({"--size=5x5", "--seats=me,Bo", "--record=game"}, "1\n");
  const std::string saved = FileText(folder_ / "game");
  std::ofstream(folder_ / "game")
      << "\uFEFF" << absl::StrReplaceAll(saved, {{"\n", "\r\n"}});
  Out({"--record=game"}, "2\n");
  EXPECT_THAT(FileText(folder_ / "game"), EndsWith("Moves: 1 2\n"));
}

TEST_F(Play, GoesOnInTheSaveFolderAfterAWindowsEditorHasSavedThere) {
  Out(TwoPeople(), "1\n");
  const fs::path file = *fs::directory_iterator(state_ + "/vierer");
  const std::string saved = FileText(file);
  std::ofstream(file) << "\uFEFF"
                      << absl::StrReplaceAll(saved, {{"\n", "\r\n"}});
  Out({}, "yes\n2\n");
  EXPECT_THAT(SavedGames(), ElementsAre(EndsWith("Moves: 1 2\n")));
}

TEST_F(Play, KeepsARatingForEachGameUntilItIsReset) {
  const Arguments followed = {"--size=7x6", "--seats=me,engine:auto"};
  fs::create_directories(state_ + "/vierer");
  std::ofstream(state_ + "/vierer/rating-ng.json") << R"({"elo": 1000})";
  EXPECT_THAT(Out(followed, "4\nhint\n"),
              AllOf(HasSubstr("Your rating is 1000, after 0 games"),
                    HasSubstr("only a loss counts")));
  EXPECT_THAT(
      Out({}, "yes\nresign\nundo\nresign\n"),
      AllOf(HasSubstr("only a loss counts"), HasSubstr("goes from 1000 to 800"),
            HasSubstr("stays at 800")));
  EXPECT_THAT(Out({"--variant=gipf", "--seats=me,engine:auto"}, ""),
              HasSubstr("after 0 games"));
  EXPECT_THAT(Out(followed, "rating reset\n"),
              ContainsRegex("is 800, after 1 game\\..*after 0 games"));
  EXPECT_THAT(Out(followed, ""), HasSubstr("after 0 games"));
}

TEST_F(Play, LeavesADamagedRatingAlone) {
  const std::string file = state_ + "/vierer/rating-ng.json";
  fs::create_directories(state_ + "/vierer");
  std::ofstream(file) << "{\"elo\": 1000";
  const Finished run =
      Run({"--size=7x6", "--seats=me,engine:auto"}, "4\nresign\n");
  EXPECT_THAT(run.err, HasSubstr("rating-ng.json holds no rating"));
  EXPECT_THAT(run.out, HasSubstr("does not count"));
  EXPECT_EQ(FileText(file), "{\"elo\": 1000");
}

TEST_F(Play, TakesAnEloForASeat) {
  EXPECT_THAT(Out({"--size=4x4", "--seats=engine:777,engine:4000"}, ""),
              AllOf(HasSubstr("(engine:777) "),
                    HasSubstr("engine:4000: the Elo scale of this game ends")));
}

TEST_F(Play, SavesAndLoads) {
  std::ofstream(folder_ / "letter") << "Dear Bo";
  std::ofstream(folder_ / "two")
      << "Title: One\nSize: 4x4\nTitle: Two\nSize: 5x5\n";
  const Finished run = Run(
      TwoPeople(),
      "1\nsave letter\n\nsave copy\n2\nsave copy\n3\nsave no/folder\n"
      "load nothing\nload copy\n7\nload two\n2\nme\nme\n5\nsave two\nyes\n");
  EXPECT_THAT(run.err, AllOf(HasSubstr("cannot save no/folder"),
                             HasSubstr("nothing: cannot open")));
  EXPECT_EQ(FileText(folder_ / "letter"), "Dear Bo");
  EXPECT_THAT(FileText(folder_ / "copy"), EndsWith("Moves: 1 2\n"));
  EXPECT_THAT(FileText(folder_ / "two"), EndsWith("Moves: 5\n"));
  EXPECT_THAT(SavedGames(), UnorderedElementsAre(EndsWith("Moves: 1 2 3\n"),
                                                 EndsWith("Moves: 1 2 7\n"),
                                                 HasSubstr("Title: Two")));
}

TEST_F(Play, GoesOnWhenItCannotSave) {
  const Arguments arguments = {"--size=5x5", "--seats=me,me",
                               "--record=no/folder"};
  EXPECT_THAT(Run(arguments, "1\n").err, HasSubstr("cannot save no/folder"));
  EXPECT_THAT(SavedGames(), ElementsAre(EndsWith("Moves: 1\n")));

  std::ofstream(state_ = folder_ / "file") << "in the way";
  const Finished run = Run(TwoPeople(), "1\n2\n");
  EXPECT_THAT(run.err, HasSubstr("The game goes on, unsaved"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("Turn 2"), Not(HasSubstr("is saved"))));
}

TEST_F(Play, OnATerminalColoursCompletesAndRecalls) {
  Terminal terminal(Command(TwoPeople()));
  terminal.AwaitPrompt("Player a> ");
  terminal.Type("4\r");
  EXPECT_THAT(terminal.Await("plays 4."), HasSubstr("[\x1b[1;33;7ma\x1b[0m]"));
  terminal.AwaitPrompt("(Bo)> ");
  terminal.Type("\x1b[A\r");
  terminal.AwaitPrompt("Player a> ");
  terminal.Type("rec\t\r");
  terminal.Await("Moves: 4 4");
  terminal.AwaitPrompt("Player a> ");
  terminal.Type(kCtrlC);
  terminal.Await("vierer play " + state_);
  EXPECT_EQ(terminal.Wait(), -SIGINT);
  EXPECT_TRUE(terminal.Echoes());
}

TEST_F(Play, OnATerminalHonoursNoColor) {
  no_colour_ = "1";
  Terminal terminal(Command(TwoPeople("4453")));
  EXPECT_THAT(terminal.Await("Turn 4"),
              AllOf(HasSubstr("[b]"), Not(HasSubstr("\x1b"))));
}

TEST_F(Play, LosesNoTurnToASignalOrAClosedTerminal) {
  for (const int signal : {SIGTERM, SIGKILL, SIGHUP}) {
    fs::remove_all(state_);
    Terminal terminal(Command(TwoPeople()));
    terminal.AwaitPrompt("Player a> ");
    terminal.Type("4\r");
    terminal.AwaitPrompt("(Bo)> ");
    signal == SIGHUP ? terminal.HangUp() : terminal.Signal(signal);
    const int status = terminal.Wait();
    // After a hang-up, the end of the input may come before the signal.
    EXPECT_TRUE(status == -signal || (signal == SIGHUP && status == 0))
        << status;
    EXPECT_THAT(SavedGames(), ElementsAre(EndsWith("Moves: 4\n"))) << signal;
  }
}

TEST_F(Play, KeepsIgnoringTheSignalsThatItsParentIgnores) {
  Arguments command = Command(TwoPeople());
  command.insert(command.begin(),
                 {"sh", "-c", "trap '' INT TERM HUP; exec \"$@\"", "sh"});
  Terminal terminal(command);
  terminal.AwaitPrompt("Player a> ");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) terminal.Signal(signal);
  terminal.Type("4\r");
  terminal.AwaitPrompt("(Bo)> ");
  terminal.Type("quit\r");
  EXPECT_EQ(terminal.Wait(), 0);
}

TEST_F(Play, StopsAtCtrlCWhileTheEngineThinks) {
  seconds_ = "100000";
  Terminal terminal(Command({"--variant=gipf", "--seats=me,engine:10"}));
  terminal.AwaitPrompt("White> ");
  terminal.Type("b3\r");
  terminal.Await("is thinking");
  terminal.Type(kCtrlC);
  EXPECT_EQ(terminal.Wait(), -SIGINT);
  EXPECT_THAT(SavedGames(), ElementsAre(HasSubstr("Moves: b3")));
}

TEST_F(Play, LeavesAFileAloneThatSomebodyElseHasChanged) {
  Terminal terminal(Command({"--size=5x5", "--seats=me,me", "--record=game"}));
  terminal.AwaitPrompt("Player a> ");
  std::ofstream(folder_ / "game") << "another game";
  terminal.Type("4\r");
  terminal.Await("changed by somebody else");
  terminal.AwaitPrompt("Player b> ");
  EXPECT_EQ(FileText(folder_ / "game"), "another game");
  EXPECT_THAT(SavedGames(), ElementsAre(EndsWith("Moves: 4\n")));
}

}  // namespace
}  // namespace vierer
