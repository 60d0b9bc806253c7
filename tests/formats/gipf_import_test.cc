// GIPF games as other programs and sites write them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "api/open.h"
#include "base/words.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turn_reader.h"
#include "tests/support/gipf.h"

namespace vierer::api::foreign {
namespace {

using testing::HasSubstr;

constexpr char kBasicSetUp[] = "We1-e2 Ka1-b2 Wa5-b5 Ke9-e8 Wi5-h5 Ki1-h2";
constexpr char kStandardSetUp[] =
    "GWe1-e2 GKa1-b2 GWa5-b5 GKe9-e8 GWi5-h5 GKi1-h2";

Opened Opening(const std::string& text) {
  std::istringstream bytes(text);
  return FileReader(bytes).Next().value_or(absl::UnknownError("nothing"));
}

std::string PositionOrError(const std::string& text) {
  const Opened game = Opening(text);
  return game.ok() ? (*game)->state().Position()
                   : std::string(game.status().message());
}

std::string AsWebgipf(const Turn& turn) {
  const auto removal = [](const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces) {
      absl::StrAppend(&text, text.empty() ? " x" : ",", piece.place);
    }
    return text;
  };
  const Effects& effects = turn.effects;
  const std::string push =
      effects.path.empty()
          ? ""
          : absl::StrCat(absl::ascii_isupper(effects.piece[0]) ? " G" : " ",
                         turn.mover.index == 0 ? "W" : "K",
                         absl::StrJoin(effects.path, "-"));
  return removal(effects.taken_before) + push + removal(effects.taken_after);
}

TEST(Webgipf, RandomGamesReadBackAfterEveryFewTurns) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const auto [variant, set_up] =
        std::array{std::pair("gipf-basic", +kBasicSetUp),
                   std::pair("gipf", +kStandardSetUp),
                   std::pair("gipf-tournament", +"")}[round % 3];
    const std::unique_ptr<Game> game = *OpenVariant(variant);
    std::string text = set_up;
    while (!game->state().Verdict()) {
      const std::vector<MoveInput> ways = game->state().MoveInputs();
      const MoveInput& way = ways[random() % ways.size()];
      text += AsWebgipf(way.turn);
      ASSERT_TRUE(game->Play(way.input.name).ok());
      if (game->state().TurnsPlayed() % 8 != 0 && !game->state().End())
        continue;
      ASSERT_EQ(PositionOrError(text), game->state().Position()) << text;
    }
  }
}

TEST(Webgipf, IsRefusedAtTheActionThatBreaksTheRules) {
  const auto error = [](const std::string& more) {
    return PositionOrError(absl::StrCat("A game\n", kBasicSetUp, "\n", more));
  };
  EXPECT_THAT(error("Ke1-e2"),
              HasSubstr("line 3: action 7, \"Ke1-e2\": White is to move"));
  EXPECT_THAT(error("GWe1-e2"), HasSubstr("only under tournament rules"));
  EXPECT_THAT(error("We1-e2 e9-e8"),
              HasSubstr("action 8, \"e9-e8\": write a push as"));
  EXPECT_THAT(error("We1-e2 xe2,e3 Ka1-b2"),
              HasSubstr("action 8, \"xe2,e3\": "));
  EXPECT_THAT(error("We1-e2 Ka1-b2 We1-e2 Ka5-b5 We1-e2 xe2,e3,e4 Ka1-b2"),
              HasSubstr("action 12, \"xe2,e3,e4\": "));
  EXPECT_THAT(PositionOrError("We1-e2 Ka1-b2"), HasSubstr("the six pushes"));
  EXPECT_THAT(
      PositionOrError(absl::StrCat("Rules: standard\nMoves: ", kBasicSetUp)),
      HasSubstr("under basic rules"));
}

TEST(Webgipf, AGameThatGoesOnWithGipfPiecesIsATournamentGame) {
  EXPECT_THAT(PositionOrError(absl::StrCat(kStandardSetUp, " GWe1-e2")),
              testing::EndsWith("b 10 12 tournament wb"));
}

TEST(Webgipf, SoIsOneThatIsStatedToBe) {
  EXPECT_THAT(PositionOrError(absl::StrCat(
                  "Rules: tournament\nMoves: ", kStandardSetUp, " We1-e2")),
              testing::EndsWith("b 11 12 tournament b"));
}

TEST(Archive, OpensInOneColumnOrTwoUnderItsHeading) {
  for (const char* text :
       {"Game 1\nAnna (NL) versus Bo (B)\n\n2 moves!\n1. Gc2 (16)\nGh4 (16\n2. "
        "Gc1-c3 (14)\n",
        "White\tBlack\n1.\tGc2 (16)\tGh4 (16)\r\n2.\tGc1-c3 (14)\tresigns\r\n",
        "1. Gc2 (16)   Gh4 (16)\n2. Gc1-c3 (14)\n\nBlack resigns.\n"}) {
    EXPECT_EQ(PositionOrError(text), "4/WW3/6/7/6/5/2B1 b 14 16 tournament wb");
  }
}

TEST(Archive, KeepsAResignationAsTheResult) {
  EXPECT_EQ(Opening("1. Gc2 resigns").value()->record().notes.result,
            "White wins: Black resigned");
  EXPECT_EQ(
      Opening("1. Gc2 (16)\nWhite resigns!").value()->record().notes.result,
      "Black wins: White resigned");
  for (const char* end : {" 1-0", " (18)", ", 1-0", "\n1-0\n"}) {
    const Opened game =
        Opening(absl::StrCat("1. Gg2 (16) Gh4 (16)\n2. Gd2 (14) resigns", end));
    ASSERT_TRUE(game.ok()) << game.status();
    EXPECT_EQ((*game)->record().notes.result, "White wins: Black resigned");
  }
}

TEST(Numerals, ThatContradictTheTurnsAreRefused) {
  for (const auto& [text, error] :
       {std::pair("1. Gg2 Gh4\n2. Gd2\n3. Gb2 Gb5",
                  "line 3: the move number 3"),
        {"1. Gg2 Gh4\n3. Gd2 Gf2\n4. Gb2", "line 2: the move number 3"},
        {"1. Gg2 Gh4\n\n1. Gd2 Gf2", "line 3: the move number 1"},
        {"1. g2 (16) h4 (16)", "line 1: after turn 1, White's reserve is 11"},
        {"Gg2 (16)\nGd2 (14)", "line 2: after turn 2, Black's reserve is 16"},
        {"Size: 7x6\nMoves: 1. 4 4 2. 5\n3. 1 1",
         "line 3: the move number 3"}}) {
    EXPECT_THAT(PositionOrError(text), HasSubstr(error)) << text;
  }
}

TEST(Numerals, MayCountRoundsOrTurns) {
  for (const char* text :
       {"1. Gg2 (16)\nGh4 (16\n2.Gd2(14) 2... Gf2 (14)\n3. Gb2 (12) resigns",
        "1. b3 2. b4 3. c2 (= c1-c2) 4. d2", "1. b3 b4 c2 d2 3. f2 g2 h3",
        "Position: b2w/5/6/w5b/6/5/b2w w 11 11 basic\n12. b3 b4 13. c2 d2 14.",
        "Position: b2w/5/6/w5b/6/5/b2w b 12 12 basic\n1. b3 2. b4 c2 3. d2",
        "Position: b2w/5/6/w5b/6/5/b2w b 12 12 basic\n1. b3 b4 2. c2 d2 3. f2",
        "Size: 7x6\nPlayers: 3\nMoves: 1. 4 4 4 2. 5 (= 5) 5 5 3. 7."}) {
    EXPECT_EQ(Opening(text).status(), absl::OkStatus()) << text;
  }
}

// Calls `check(game, turns)` for random games, after every few turns.
template <typename Check>
void ForRandomGames(const Check& check) {
  std::mt19937 random(2);
  for (int round = 0; round < (60 / kStride) + 6; ++round) {
    const std::unique_ptr<Game> game = *OpenVariant(VariantNames()[round % 3]);
    std::vector<Turn> turns;
    while (!game->state().Verdict()) {
      const std::vector<MoveInput> ways = game->state().MoveInputs();
      const MoveInput& way = ways[random() % ways.size()];
      turns.push_back(way.turn);
      ASSERT_TRUE(game->Play(way.input.name).ok());
      if (turns.size() % 9 == 0 ||
          gipf::HasRow(gipf::At(game->state().Position()).mine) ||
          game->state().End())
        check(*game, turns);
    }
  }
}

std::string RulesOf(const Game& game) {
  return std::string(base::Words(game.state().Start())[4]);
}

gipf::Bits SpotsOf(const std::vector<Piece>& pieces) {
  gipf::Bits spots = 0;
  for (const Piece& piece : pieces)
    spots |= gipf::Point::At(piece.place[0], piece.place[1] - '0').Mask();
  return spots;
}

// One removal for each line that has three or more of the pieces, or else one.
std::vector<std::string> AsGf1Removals(std::vector<Piece> pieces, char own) {
  std::vector<std::string> removals;
  while (!pieces.empty()) {
    const gipf::Bits spots = SpotsOf(pieces);
    const gipf::Bits line =
        std::ranges::max(gipf::kPushes, {}, [&](const gipf::Push& push) {
          return gipf::Count(push.line & spots);
        }).line;
    std::array<std::string, 2> sides;
    std::erase_if(pieces, [&](const Piece& piece) {
      if ((SpotsOf({piece}) & line) == 0) return false;
      absl::StrAppend(
          &sides[absl::ascii_tolower(piece.letter[0]) == own ? 0 : 1],
          absl::ascii_isupper(piece.letter[0]) ? "G" : "", piece.place, " ");
      return true;
    });
    const std::vector<std::string> names = gipf::PieceNames({}, line);
    removals.push_back(absl::StrCat(sides[0], "x(", names.front(), "-",
                                    names.back(), ") ", sides[1]));
  }
  return removals;
}

std::string AsGf1Turn(const Turn& turn) {
  const Effects& effects = turn.effects;
  const char own = turn.mover.letter[0];
  std::string text;
  for (const std::string& removal : AsGf1Removals(effects.taken_before, own))
    text += removal + "; ";
  if (effects.path.empty()) return text;
  absl::StrAppend(&text, absl::ascii_isupper(effects.piece[0]) ? "G" : "",
                  absl::StrJoin(effects.path, "-"));
  for (const std::string& removal : AsGf1Removals(effects.taken_after, own))
    text += " ; " + removal;
  return text;
}

std::string AsOurTurn(const Turn& turn) {
  const auto removal = [](const std::vector<Piece>& pieces) {
    return "x" + absl::StrJoin(gipf::PieceNames({}, SpotsOf(pieces)), ",");
  };
  const Effects& effects = turn.effects;
  if (effects.path.empty()) return removal(effects.taken_before);
  return absl::StrCat(removal(effects.taken_before),
                      absl::ascii_isupper(effects.piece[0]) ? ";G" : ";",
                      absl::StrJoin(effects.path, "-"), ";",
                      removal(effects.taken_after));
}

std::string AsGf1Log(const Game& game, const std::vector<Turn>& turns) {
  std::string log =
      absl::StrFormat(" %s\n\n    %-37s %s\n", RulesOf(game), "Anna Lee", "Bo");
  for (size_t i = 0; i < turns.size(); ++i) {
    log += i % 2 == 0 ? absl::StrFormat("\n%02d. %-37s ", (i / 2) + 1,
                                        AsGf1Turn(turns[i]))
                      : AsGf1Turn(turns[i]);
  }
  return log;
}

TEST(Gf1, RandomGamesReadBack) {
  ForRandomGames([](const Game& game, const std::vector<Turn>& turns) {
    const std::string log = AsGf1Log(game, turns);
    ASSERT_EQ(PositionOrError(log), game.state().Position()) << log;
    EXPECT_THAT(Opening(log).value()->record().notes.seats,
                testing::ElementsAre("Anna Lee", "Bo"));
  });
}

TEST(Gf1, ALogMayEndWithTheRemovalThatGf1MadeForItsOpponent) {
  int endings = 0;
  ForRandomGames([&](const Game& game, const std::vector<Turn>& turns) {
    if (game.state().End() ||
        !gipf::HasRow(gipf::At(game.state().Position()).mine))
      return;
    const gipf::Removals ways =
        gipf::RemovalsOf(gipf::At(game.state().Position()));
    Turn half = game.state().MoveInputs().back().turn;
    half.effects.path.clear();
    if (half.effects.taken_before.empty() ||
        gipf::EitherLacksGipf(
            gipf::Removed(gipf::At(game.state().Position()),
                          SpotsOf(half.effects.taken_before))))
      return;
    std::vector<Turn> more = turns;
    more.push_back(half);
    EXPECT_THAT(PositionOrError(AsGf1Log(game, more)),
                HasSubstr(ways.size() == 1 ? game.state().Position()
                                           : "choice of removal"));
    ++endings;
  });
  EXPECT_GT(endings, 0);
}

// The clicks for a removal of at most one row. Nothing for any other.
std::optional<std::vector<std::string>> ClicksFor(const std::string& position,
                                                  bool after_push,
                                                  const Turn& turn) {
  const std::vector<Piece>& pieces =
      after_push ? turn.effects.taken_after : turn.effects.taken_before;
  gipf::Position now = gipf::At(position);
  if (after_push) {
    now = gipf::Removed(now, SpotsOf(turn.effects.taken_before));
    const gipf::Steps steps =
        *gipf::ReadSteps(gipf::At(position), turn.move.name);
    if (steps.push) now = gipf::Pushed(now, *steps.push, steps.piece);
  }
  std::vector<gipf::Bits> rows;
  gipf::ForEachRow(now.mine, now.Occupied(),
                   [&](gipf::Bits row) { rows.push_back(row); });
  std::vector<std::string> clicks;
  if (rows.size() != 1)
    return rows.empty() ? std::optional(clicks) : std::nullopt;
  const auto add = [&](const char* action, gipf::Bits spots) {
    for (const std::string& name : gipf::PieceNames({}, spots))
      clicks.push_back(absl::StrFormat("%s %c %c", action,
                                       absl::ascii_toupper(name[0]), name[1]));
  };
  // Our own GIPF pieces stay unless clicked, and the opponent's go.
  add("Preserve", rows[0] & now.gipfs & ~(now.mine ^ SpotsOf(pieces)));
  if (!after_push) add("Remove", gipf::Lowest(rows[0] & ~now.gipfs));
  return clicks;
}

TEST(Boardspace, RandomGamesReadBack) {
  int with_removals = 0;
  ForRandomGames([&](const Game& whole, const std::vector<Turn>& turns) {
    const std::string rules = RulesOf(whole);
    std::string sgf =
        absl::StrCat("(;GM[23]SU[gipf", rules == "basic" ? "" : "-" + rules,
                     "]\n;P0[0 Start P0]");
    const std::unique_ptr<Game> game = *OpenPosition(whole.state().Start());
    for (Turn turn : turns) {
      const Effects& effects = turn.effects;
      turn.move.name = AsOurTurn(turn);
      auto clicks = ClicksFor(game->state().Position(), false, turn);
      const auto after = ClicksFor(game->state().Position(), true, turn);
      const gipf::Position now = gipf::At(game->state().Position());
      if (!clicks || !after || effects.path.empty() ||
          (now.i_enter && gipf::HasRow(now.mine)))
        break;
      if (now.i_enter && absl::ascii_islower(effects.piece[0]))
        clicks->emplace_back("Standard");
      const gipf::Push push = *gipf::ReadSteps(now, turn.move.name)->push;
      for (const gipf::Point point :
           {push.dot, gipf::Point::OfSpot(*gipf::Each(push.entry))}) {
        clicks->push_back(absl::StrFormat("Dropb %c %d",
                                          absl::ascii_toupper(point.Column()),
                                          point.Number()));
      }
      clicks->insert(clicks->end(), after->begin(), after->end());
      clicks->emplace_back("Done");
      for (const std::string& click : *clicks)
        absl::StrAppend(&sgf, "\n; P", turn.mover.index, "[1 ", click, "]");
      with_removals +=
          effects.taken_before.empty() && effects.taken_after.empty() ? 0 : 1;
      ASSERT_TRUE(game->Play(turn.move.name).ok());
    }
    ASSERT_EQ(PositionOrError(sgf + ")"), game->state().Position()) << sgf;
  });
  EXPECT_GT(with_removals, 0);
}

TEST(Boardspace, FollowsAPushThatIsTakenBackAndAResignation) {
  const Opened game = Opening(
      "(;SU[gipf]P0[id \"A, N\"]DT[1 May];P0[0 Start P0];P0[1 Dropb E 1];P0[2 "
      "Dropb E 2];P0[3 Pickb E 2];P0[4 Dropb C 7];P0[5 Dropb D 7];P0[6 "
      "Done];P1[7 Resign];P1[8 Done])");
  ASSERT_TRUE(game.ok()) << game.status();
  EXPECT_THAT(TurnNames((*game)->state()), testing::ElementsAre("d7"));
  EXPECT_EQ((*game)->record().notes, (Notes{{"A; N", "?"},
                                            "White wins: Black resigned",
                                            {{"Date", "1 May"}}}));
}

}  // namespace
}  // namespace vierer::api::foreign
