// One line of a valid file is inserted, deleted or repeated. The file must then
// be refused, or mean what a literal reading says.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "api/game.h"
#include "api/open.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "formats/gipf/field_values.h"
#include "tests/api/reading.h"
#include "tests/support/gipf.h"

namespace vierer::api::line_edits {
namespace {

// A line with what its writer means by it, so that the literal reading needs no
// parser.
struct Meant {
  std::string key;  // Or "row", "turns", "heading", "gap", "rule" or "comment".
  std::string value;
  std::string text;
};
using File = std::vector<Meant>;

Meant Keyed(const std::string& key, const std::string& value) {
  return {key, value, key + ": " + value};
}
Meant Heading(const std::string& title) { return {"heading", title, title}; }
Meant Turns(const std::string& number, const std::string& turns) {
  return {"turns", turns, number + turns};
}

File Rows(const std::vector<std::string>& rows, const std::string& signs) {
  File lines;
  for (const std::string& row : rows) {
    std::string text;
    for (const char cell : row)
      absl::StrAppend(
          &text,
          cell == '#' ? "#" : signs.substr(std::string(".ab").find(cell), 1),
          " ");
    lines.push_back({"row", row, text});
  }
  return lines;
}

std::vector<File> ValidEntries() {
  const std::vector<std::string> grid = {".....", ".....", "..a..", ".bab."};
  File board = Rows({"....", ".#..", "ab.."}, ".ab");
  board.insert(board.end(), {Keyed("Players", "3"), Keyed("Moves", "1 3"),
                             Turns("", "4 4 2")});
  return {
      {Keyed("White", "Gb4 c2 c4"), Keyed("Black", "Gb2 b3 b5"),
       Keyed("Reserve", "6 5"), Keyed("To move", "Black"), Keyed("Goal", "3")},
      {Keyed("White", "Ge5"), Keyed("Black", "Gc5"), Keyed("Reserve", "4 4"),
       Keyed("Moves", "b3 b4"), Turns("", "c2 d2")},
      {Turns("1. ", "h4 f1-d2"), Turns("2. ", "f7 d8-g6"),
       Turns("3. ", "d1-d3")},
      {Keyed("Size", "5x4"), Turns("1. ", "1 2"), Turns("2. ", "3 3")},
      board,
      Rows(grid, ".ab"),
      Rows(grid, ".XO"),
      Rows(grid, "012"),
      Rows(grid, "-XO")};
}

struct Literal {
  std::string title;
  std::map<std::string, std::string> keys;
  File rows;
  std::vector<bool> after_gap;  // For each row.
  std::string turns;
  bool has_key_twice = false;

  std::string Key(const std::string& key,
                  const std::string& otherwise = "") const {
    return keys.contains(key) ? keys.at(key) : otherwise;
  }
};

// A line of dashes is a row only among other rows with dashes. A broken picture
// gets a row that no board can have.
std::vector<std::string> RowsOf(const Literal& entry) {
  const auto is_dashes = [](const Meant& row) {
    return row.text == "- - - - - ";
  };
  const bool has_dash_cells = std::ranges::any_of(
      entry.rows,
      [&](const Meant& row) { return !is_dashes(row) && row.text[0] == '-'; });
  std::vector<std::string> rows;
  for (size_t i = 0; i < entry.rows.size(); ++i) {
    if (is_dashes(entry.rows[i]) && !has_dash_cells) continue;
    rows.push_back(entry.after_gap[i] && !rows.empty() ? "broken"
                                                       : entry.rows[i].value);
  }
  return rows;
}

std::vector<Literal> Split(const File& file) {
  std::vector<Literal> entries(1);
  std::string above;
  for (const Meant& line : file) {
    if (line.key == "comment") continue;
    if (line.key == "rule") {
      if (above != "row")
        above = "gap";  // Between a grid's rows it is a frame.
      continue;
    }
    const bool is_title = line.key == "heading" || line.key == "Title";
    const Literal& last = entries.back();
    const bool has_start = !RowsOf(last).empty() || !last.turns.empty() ||
                           last.keys.contains("White") ||
                           (last.keys.contains("Size") &&
                            (!last.title.empty() || line.key == "Title"));
    if (is_title && has_start) entries.emplace_back();
    Literal& entry = entries.back();
    if (is_title) {
      absl::StrAppend(&entry.title, entry.title.empty() ? "" : ", ",
                      line.value);
    } else if (line.key == "row") {
      entry.rows.push_back(line);
      entry.after_gap.push_back(above != "row");
    } else if (line.key == "turns" && (above == "White" || above == "Black")) {
      entry.keys[above] += " " + line.value;
    } else if (line.key != "gap") {
      if (line.key == "turns" || line.key == "Moves")
        entry.turns += " " + line.value;
      entry.has_key_twice |= line.key != "turns" &&
                             !entry.keys.emplace(line.key, line.value).second;
    }
    above = line.key;
  }
  return entries;
}

std::string StartOfBoard(const Literal& entry) {
  std::vector<std::string> rows = RowsOf(entry);
  const bool is_grid = std::ranges::any_of(entry.rows, [](const Meant& row) {
    return row.text.find_first_of("XO12") != std::string::npos;
  });
  if (entry.keys.contains("Size") && rows.empty()) rows.assign(4, ".....");
  if (rows.empty()) rows.assign(6, ".......");
  std::string cells = absl::StrJoin(rows, "/");
  const auto count = [&](char stone) {
    return std::ranges::count(cells, stone);
  };
  if (is_grid && count('b') > count('a'))
    cells = absl::StrReplaceAll(cells, {{"a", "b"}, {"b", "a"}});
  const std::string players = entry.Key("Players", "2");
  return absl::StrCat(
      cells, " ",
      std::string(1, 'a' + ((count('a') + count('b')) % (players[0] - '0'))),
      " ", players);
}

std::string StartOfGipf(const Literal& entry) {
  gipf::Setup setup =
      gipf::Setup::Of(gipf::StartPosition(gipf::Rules::kStandard));
  if (entry.keys.contains("White")) {
    setup = {};
    gipf::AddPieces(entry.Key("White"), gipf::kWhite, setup).IgnoreError();
    gipf::AddPieces(entry.Key("Black"), gipf::kBlack, setup).IgnoreError();
  }
  setup.reserve = *gipf::ParseCounts(entry.Key("Reserve", "12 12"));
  setup.mover = entry.keys.contains("To move") ? gipf::kBlack : gipf::kWhite;
  const auto position = gipf::PositionOf(setup);
  return position.ok() ? gipf::PositionString(*position) : "";
}

std::string Told(const std::string& title, const Game& game, int goal) {
  return absl::StrCat(title, "|", game.state().Position(), "|", goal);
}

std::string LiteralMeaning(const Literal& entry) {
  const bool has_board = !RowsOf(entry).empty() || entry.keys.contains("Size");
  const bool is_gipf =
      entry.keys.contains("White") ||
      (!has_board && std::ranges::any_of(entry.turns, absl::ascii_isalpha));
  const Opened game =
      OpenPosition(is_gipf ? StartOfGipf(entry) : StartOfBoard(entry));
  if (entry.has_key_twice || !game.ok() || !(*game)->Play(entry.turns).ok())
    return "no meaning";
  return Told(entry.title, **game, entry.keys.contains("Goal") ? 3 : 0);
}

File RandomFile(std::mt19937& random) {
  const std::vector<File> entries = ValidEntries();
  File file;
  for (int i = 1 + (random() % 3); i > 0; --i) {
    const std::string title = absl::StrCat("Problem ", i);
    file.push_back(random() % 2 == 0 ? Heading(title) : Keyed("Title", title));
    const File& entry = entries[random() % entries.size()];
    file.insert(file.end(), entry.begin(), entry.end());
    if (random() % 2 == 0) file.push_back({"gap", "", ""});
  }
  return file;
}

void EditOneLine(File& file, std::mt19937& random) {
  File others = RandomFile(random);
  others.insert(others.end(), {{"gap", "", ""},
                               {"rule", "", "======"},
                               {"comment", "", "// 4 4"},
                               Heading("A remark")});
  const auto place = file.begin() + (random() % file.size());
  const int edit = random() % 3;
  if (edit == 0) {
    file.erase(place);
  } else {
    file.insert(place + (random() % 2),
                edit == 1 ? Meant(*place) : others[random() % others.size()]);
  }
}

// False if the file is refused.
bool OpensAsItReads(const File& file) {
  std::string text;
  for (const Meant& line : file) text += line.text + "\n";
  const std::vector<std::string> read = ReadEach(text, [](const Game& game) {
    return Told(game.record().title, game,
                game.record().goal.value_or(Goal()).moves.value_or(0));
  });
  if (std::ranges::any_of(read, [](const std::string& each) {
        return each.starts_with("line ");
      }))
    return false;
  std::vector<std::string> literal;
  for (const Literal& entry : Split(file))
    literal.push_back(LiteralMeaning(entry));
  EXPECT_EQ(read, literal) << text;
  return true;
}

TEST(LineEdits, AreRefusedOrMeanWhatTheySay) {
  std::mt19937 random(15);
  const int rounds = 20'000 / kStride;
  int opened = 0;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    File file = RandomFile(random);
    ASSERT_TRUE(OpensAsItReads(file));
    EditOneLine(file, random);
    opened += OpensAsItReads(file) ? 1 : 0;
  }
  EXPECT_GT(opened, rounds / 5);
}

}  // namespace

}  // namespace vierer::api::line_edits
