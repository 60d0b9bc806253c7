#include "formats/ng/board_file.h"

#include <cstddef>
#include <iterator>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/game.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "formats/ng/picture.h"
#include "formats/ng/start_reader.h"
#include "formats/ng/syntax.h"
#include "formats/text/goal.h"
#include "formats/text/keys.h"
#include "formats/text/moves/move_list.h"
#include "formats/text/moves/replay.h"
#include "formats/text/moves/result.h"
#include "formats/text/shared_fields.h"

namespace vierer::ng {
namespace {

constexpr size_t kMovesInALine = 20;

class NgReplay final : public text::Replay {
 public:
  explicit NgReplay(Record& record) : record_(record) {}

  absl::Status Play(absl::string_view turns) override {
    return PlayTurns(turns, record_);
  }
  void Undo() override { UndoTurn(record_); }
  int TurnsPlayed() const override { return std::ssize(record_.columns); }
  std::string TurnName(int turn) const override {
    return ColumnName(record_.now.GetLabels(), record_.columns[turn]);
  }

  int Players() const override { return record_.now.Players(); }
  Player Mover() const override { return record_.now.Mover(); }
  Outcome GetOutcome() const override { return record_.now.GetOutcome(); }
  bool IsAtStart() const override { return record_.now.Stones() == 0; }
  base::Message PlayerName(Player player) const override {
    return PlayerMessage(record_.now.GetLabels(), player);
  }
  std::optional<Player> ParsePlayer(absl::string_view word) const override {
    const absl::StatusOr<Player> player =
        ParseMover(word, Players(), record_.now.GetLabels());
    return player.ok() ? std::optional(*player) : std::nullopt;
  }

  bool TurnsAreNumbers() const override { return true; }
  absl::Status CheckResult(absl::string_view result) const override;
  absl::Status CheckReserve(int /*reserve*/) const override {
    return base::Error("game-has-no-reserves");
  }

 private:
  Record& record_;
};

absl::Status NgReplay::CheckResult(absl::string_view result) const {
  const Outcome outcome = GetOutcome();
  VIERER_TRY(text::CheckClaim(
      result,
      "has a line,in a row,connects,vertical,horizontal,diagonal,"
      "in einer reihe,viererreihe,senkrecht,waagerecht",
      outcome.HasWinner()));
  VIERER_TRY(text::CheckWinner(result, *this));
  return text::CheckClaim(result,
                          "no column is playable,board is full,board "
                          "full,brett voll,brett ist voll",
                          outcome == Outcome::Draw());
}

std::string WriteStart(const Position& start) {
  const std::vector<std::string>& names = start.GetLabels().players;
  return absl::StrCat(
      text::KeyLine(kPlayers, absl::StrCat(start.Players())),
      names.empty() ? "" : text::KeyLine(kNames, absl::StrJoin(names, ", ")),
      text::KeyLine(text::kToMove, PlayerLetter(start.Mover())),
      FilePicture(start));
}

}  // namespace

absl::StatusOr<Problem> ReadBoardFile(const text::Entry& entry,
                                      int first_column) {
  VIERER_TRY_ASSIGN(Record start, ReadStart(entry, first_column));
  Problem problem(std::move(start));
  NgReplay replay(problem);
  VIERER_TRY(text::ReadSharedFields(entry, replay, problem));
  return problem;
}

absl::Status PlayMoveList(absl::string_view list, Problem& problem) {
  NgReplay replay(problem);
  return text::PlayOn(list, replay, problem);
}

absl::StatusOr<Goal> ParseGoal(absl::string_view text, Problem problem) {
  return text::ParseGoal(text, NgReplay(problem));
}

std::string WriteBoardFile(const Problem& problem) {
  std::string text =
      absl::StrCat(text::WriteTitleAndTags(problem), WriteStart(problem.start),
                   text::WriteMoves(TurnNames(problem), kMovesInALine),
                   text::WriteGoal(problem));
  const std::string present =
      problem.columns.empty() ? "" : "\n" + scene::TextOf(Strokes(problem.now));
  for (const absl::string_view row : absl::StrSplit(present, '\n')) {
    absl::StrAppend(&text, "//", row.empty() ? "" : "  ", row, "\n");
  }
  return absl::StrCat(text, "//  ", PositionString(problem.now), "\n");
}

std::string WriteRecord(const Problem& problem) {
  Record end(problem.now);
  return text::WriteRecord(
      problem,
      {.start = WriteStart(problem.start),
       .players = problem.start.Players(),
       .turns = TurnNames(problem),
       .turns_per_line = kMovesInALine,
       .result_fits = NgReplay(end).CheckResult(problem.notes.result).ok()});
}

absl::Status SetPlayers(int players, Problem& problem) {
  VIERER_TRY(ParsePlayerCount(absl::StrCat(players)).status());
  if (players == problem.now.Players()) return absl::OkStatus();
  if (problem.now.Stones() > 0) return base::Error("players-with-stones");
  Setup setup = problem.start.AsSetup();
  setup.players = players;
  setup.labels.players.clear();
  if (setup.mover >= players) setup.mover = 0;
  problem.now = problem.start = Position(setup);
  problem.notes = {.tags = problem.notes.tags};
  problem.tree = {};
  return absl::OkStatus();
}

void SetFirstColumn(int first_column, Problem& problem) {
  Labels labels = problem.start.GetLabels();
  const int shift =
      first_column - std::exchange(labels.first_column, first_column);
  if (shift == 0) return;
  static_cast<Record&>(problem) = Relabelled(problem, labels);
  problem.tree.Rename([&](const std::string& column) {
    return absl::StrCat(base::ParseCount(column).value_or(0) + shift);
  });
}

std::vector<std::string> TurnNames(const Record& record) {
  std::vector<std::string> names;
  names.reserve(record.columns.size());
  for (const int column : record.columns)
    names.push_back(ColumnName(record.now.GetLabels(), column));
  return names;
}

}  // namespace vierer::ng
