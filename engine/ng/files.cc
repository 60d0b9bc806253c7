#include "engine/ng/files.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/picture.h"
#include "engine/ng/picture_reader.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/prose.h"
#include "engine/ng/setup.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/numbering.h"
#include "engine/text/records.h"
#include "engine/text/sheets.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

using text::AtLine;
using text::Error;
using text::Field;

constexpr std::array kKeys = {text::kTitle, kPlayers,        text::kToMove,
                              text::kSize,  text::kPosition, text::kMoves,
                              text::kGoal};

// The steps from one sheet's fields to its record.
class Reader {
 public:
  Reader(const text::Sheet& sheet, const text::Fields& fields)
      : sheet_(sheet), fields_(fields) {}

  absl::StatusOr<Record> Read() {
    VIERER_TRY(fields_.Assign(kPlayers, ParsePlayerCount, players_));
    VIERER_TRY(fields_.Assign(text::kSize, ParseSize, size_));
    absl::StatusOr<FoundPicture> found =
        FindPicture(sheet_, players_.value_or(2));
    VIERER_TRY(found.status());
    picture_ = *std::move(found);
    VIERER_TRY(SortOtherLines());

    absl::StatusOr<Record> record =
        position_ ? FromPosition(*position_) : FromPicture();
    VIERER_TRY(record.status());
    const bool size_is_given = position_ || picture_.setup || size_;
    for (const text::Line& line : headings_) {
      VIERER_TRY(AtLine(line.number,
                        CheckHeading(line.text, record->start, size_is_given)));
    }
    for (const text::Line& line : turns_) {
      VIERER_TRY(AtLine(line.number, PlayTurns(line.text, *record)));
    }
    const text::Numerals numerals =
        text::FindNumerals(turns_, [&](absl::string_view turns) {
          return CountTurns(turns, record->start);
        });
    const absl::Status numbered = text::CheckMoveNumbers(
        numerals.moves, record->start.Players(), record->start.Mover());
    record->warning = std::string(numbered.message());
    if (const Field* title = fields_.Find(text::kTitle)) {
      record->title = absl::StrJoin(text::Words(title->value), " ");
    }
    const auto parse_goal = [&](absl::string_view goal) {
      return ParseGoal(goal, record->now);
    };
    VIERER_TRY(fields_.Assign(text::kGoal, parse_goal, record->goal));
    VIERER_TRY(text::ReadNotes(fields_, record->now.Players(), record->notes));
    return record;
  }

 private:
  int64_t FirstLine() const { return sheet_.empty() ? 1 : sheet_[0].number; }

  // There, "4 5" is two moves that have lost their key, and no position.
  bool IsUnderNotes(const text::Line& line) const {
    const Field* moves = fields_.Find(text::kMoves);
    return moves != nullptr &&
           std::ranges::any_of(text::kRecordKeys, [&](const text::Key& key) {
             const Field* field = fields_.Find(key);
             return field != nullptr && moves->line < field->line &&
                    field->line < line.number;
           });
  }

  // Into turns, headings, and perhaps a position.
  absl::Status SortOtherLines() {
    if (const Field* field = fields_.Find(text::kPosition)) {
      position_ = {.number = field->line, .text = field->value};
    }
    const Field* moves = fields_.Find(text::kMoves);
    int64_t last_under_moves = 0;
    if (moves != nullptr) {
      turns_.push_back({.number = moves->line, .text = moves->value});
      if (!moves->below.empty()) last_under_moves = moves->below.back().number;
    }
    for (const text::Line& line : picture_.rest) {
      if (text::SplitAtKey(line.text) || text::SaysNothing(line.text)) continue;
      const bool prose = IsProse(line.text);
      const bool under_moves =
          line.number <= last_under_moves && line.number > moves->line;
      // Prose among the moves must not take a move with it, as "then 3" would.
      const bool above_picture =
          picture_.setup && line.number < picture_.row_lines.front();
      if (under_moves &&
          (!prose || (!above_picture &&
                      std::ranges::any_of(line.text, absl::ascii_isdigit)))) {
        turns_.push_back(line);
      } else if (!position_ && !picture_.setup && IsSequence(line.text) &&
                 !IsUnderNotes(line)) {
        position_ = line;
      } else if (prose) {
        headings_.push_back(line);
      } else {
        return AtLine(
            line.number,
            Error(text::Quote(line.text),
                  " is no row or column header; write Moves: before ",
                  "moves, Size: before a size, or // before a remark"));
      }
    }
    return absl::OkStatus();
  }

  // A rule drawn with one sign is no picture.
  bool HasPicture() const {
    if (!picture_.setup) return false;
    const Setup& drawn = *picture_.setup;
    if (drawn.size.height > 1) return true;
    for (int column = 1; column < drawn.size.width; ++column) {
      const Square& square = drawn.squares[drawn.size.At(column, 0)];
      if (square != drawn.squares.front()) return true;
    }
    return false;
  }

  absl::StatusOr<Record> FromPosition(const text::Line& line) const {
    if (HasPicture()) {
      return AtLine(
          line.number,
          Error("a position string replaces the picture; delete one, ",
                "or start a new board with Title:"));
    }
    absl::StatusOr<Record> record = ParseRecordLine(line.text);
    VIERER_TRY(AtLine(line.number, record.status()));
    const Position& stated = record->now;
    std::optional<Player> mover;
    VIERER_TRY(AssignMover(stated.Players(), mover));
    for (const auto& [key, agrees] :
         {std::pair(kPlayers, players_ == stated.Players()),
          std::pair(text::kSize, size_ == stated.Dimensions()),
          std::pair(text::kToMove, mover == stated.Mover())}) {
      const Field* field = fields_.Find(key);
      if (field == nullptr || agrees) continue;
      return AtLine(field->line, Error("this contradicts the position in line ",
                                       line.number, "; make them agree"));
    }
    return record;
  }

  absl::Status AssignMover(int players, std::optional<Player>& mover) const {
    const auto parse = [&](absl::string_view text) {
      return ParsePlayer(text, players);
    };
    return fields_.Assign(text::kToMove, parse, mover);
  }

  absl::StatusOr<Record> FromPicture() const {
    if (!picture_.setup && !size_ && turns_.empty()) {
      return AtLine(FirstLine(),
                    Error("no board is given; draw one with . _ < > #, or ",
                          "write Size: 7x6"));
    }
    Setup setup =
        picture_.setup.value_or(Setup::Empty(size_.value_or(kClassicSize)));
    setup.players = players_.value_or(2);
    if (size_ && size_ != setup.size) {
      return AtLine(fields_.Find(text::kSize)->line,
                    Error("the picture from line ", picture_.row_lines.front(),
                          " is ", setup.size.width, "x", setup.size.height,
                          " (columns first); make them agree, or delete one"));
    }
    Cell culprit = 0;
    if (const absl::Status fault = CheckStones(setup, &culprit); !fault.ok()) {
      return AtLine(picture_.row_lines[setup.size.RowOf(culprit)], fault);
    }
    std::optional<Player> mover = ImpliedMover(setup);
    VIERER_TRY(AssignMover(setup.players, mover));
    if (!mover) {
      return AtLine(picture_.row_lines.front(),
                    Error("the stone counts do not tell whose turn it is; add ",
                          "\"To move: a\", or another player's letter"));
    }
    setup.mover = *mover;
    return Record(Position(setup));
  }

  const text::Sheet& sheet_;
  const text::Fields& fields_;
  std::optional<int> players_;
  std::optional<Size> size_;
  FoundPicture picture_;
  std::optional<text::Line> position_;
  std::vector<text::Line> turns_;
  std::vector<text::Line> headings_;
};

std::string WriteStart(const Position& start) {
  return absl::StrCat(text::KeyLine(kPlayers, absl::StrCat(start.Players())),
                      text::KeyLine(text::kToMove, PlayerLetter(start.Mover())),
                      FilePicture(start));
}

std::string WriteMoves(const Record& record) {
  constexpr size_t kMovesInALine = 20;
  return text::WriteMoves(TurnNames(record), kMovesInALine);
}

std::string WriteGoal(std::optional<int> goal) {
  return goal ? text::KeyLine(text::kGoal, absl::StrCat("win in ", *goal)) : "";
}

}  // namespace

absl::StatusOr<Record> ReadBoardFile(const text::Sheet& sheet) {
  const absl::StatusOr<text::Fields> fields =
      text::ReadRecordFields(sheet, kKeys);
  VIERER_TRY(fields.status());
  return Reader(sheet, *fields).Read();
}

std::string WriteBoardFile(const Record& record) {
  std::string text = absl::StrCat(
      record.title.empty() ? "" : text::KeyLine(text::kTitle, record.title),
      WriteStart(record.start), WriteMoves(record), WriteGoal(record.goal));

  const std::string present = record.columns.empty() ? "" : Picture(record.now);
  for (const absl::string_view row :
       absl::StrSplit(present.empty() ? "" : "\n" + present, '\n')) {
    absl::StrAppend(&text, "//", row.empty() ? "" : "  ", row, "\n");
  }
  return absl::StrCat(text, "//  ", PositionString(record.now), "\n");
}

std::vector<std::string> TurnNames(const Record& record) {
  std::vector<std::string> names;
  names.reserve(record.columns.size());
  for (const int column : record.columns)
    names.push_back(absl::StrCat(column + 1));
  return names;
}

std::string WriteRecord(const Record& record) {
  return text::WriteRecord(record.title, WriteStart(record.start), record.notes,
                           record.start.Players(), WriteMoves(record));
}

absl::Status SetPlayers(int players, Record& record) {
  VIERER_TRY(ParsePlayerCount(absl::StrCat(players)).status());
  if (players == record.now.Players()) return absl::OkStatus();
  if (record.now.Stones() > 0) {
    return Error("the number of players can be set only on a board without ",
                 "stones; write it in the position or the file");
  }
  Setup setup = record.start.AsSetup();
  setup.players = players;
  if (setup.mover >= players) setup.mover = 0;
  record.now = record.start = Position(setup);
  record.notes = {};
  return absl::OkStatus();
}

}  // namespace vierer::ng
