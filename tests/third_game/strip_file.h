// The strip game in text. A real game has this in formats/NAME/.
//
// A position string is "strip ab.a.....", and a move is "s" and a cell from 1.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/moves/replay.h"
#include "formats/text/record.h"
#include "formats/text/shared_fields.h"
#include "tests/third_game/strip.h"

namespace vierer::strip {

using search::Strip;
using Position = Strip::Position;

struct History {
  void Play(int cell) {
    cells.push_back(cell);
    Strip::Play(now, cell);
  }
  void Undo() {
    Strip::Undo(now, cells.back());
    cells.pop_back();
  }

  Position start;
  Position now = start;
  std::vector<int> cells = {};
};

struct Problem : text::Metadata {
  History history;
};

// A real game gives its errors codes, with sentences in assets/messages/.
inline absl::Status Refusal(absl::string_view sentence) {
  return base::Error(base::Message::Verbatim(sentence));
}

inline std::string Letter(int player) { return {"abc"[player]}; }
inline std::string MoveName(int cell) { return absl::StrCat("s", cell + 1); }

inline std::string PositionString(const Position& position) {
  std::string text = "strip ";
  for (const int owner : position.owners) {
    text += owner == Strip::kFree ? "." : Letter(owner);
  }
  return text;
}

inline absl::StatusOr<Position> ParsePosition(absl::string_view text) {
  if (!absl::ConsumePrefix(&text, "strip ") || text.size() != Strip::kCells ||
      text.find_first_not_of("abc.") != text.npos) {
    return Refusal("a strip has nine cells");
  }
  Position position;
  for (int cell = 0; cell < Strip::kCells; ++cell) {
    if (text[cell] == '.') continue;
    position.owners[cell] = text[cell] - 'a';
    ++position.ply;
  }
  return position;
}

inline absl::StatusOr<int> ParseMove(const Position& position,
                                     absl::string_view word) {
  for (const int cell : MovesOf<Strip>(position)) {
    if (MoveName(cell) == word) return cell;
  }
  return Refusal("that is no free cell");
}

inline text::LineKind KindOfLine(absl::string_view line,
                                 const text::Surroundings& /*around*/) {
  return absl::StartsWith(line, "strip ") ? text::LineKind::kLonePosition
                                          : text::LineKind::kOther;
}

class Replay final : public text::Replay {
 public:
  explicit Replay(History& history) : history_(history) {}

  absl::Status Play(absl::string_view turns) override {
    for (const absl::string_view word : base::Words(turns)) {
      const absl::StatusOr<int> cell = ParseMove(history_.now, word);
      VIERER_TRY(cell.status());
      history_.Play(*cell);
    }
    return absl::OkStatus();
  }
  void Undo() override { history_.Undo(); }
  int TurnsPlayed() const override { return std::ssize(history_.cells); }
  std::string TurnName(int turn) const override {
    return MoveName(history_.cells[turn]);
  }

  int Players() const override { return 3; }
  Player Mover() const override { return Strip::Mover(history_.now); }
  Outcome GetOutcome() const override { return Strip::OutcomeOf(history_.now); }
  bool IsAtStart() const override { return history_.now.ply == 0; }
  base::Message PlayerName(Player player) const override {
    return base::Message::Verbatim(Letter(player));
  }
  std::optional<Player> ParsePlayer(absl::string_view /*word*/) const override {
    return std::nullopt;
  }

  bool TurnsAreNumbers() const override { return false; }
  absl::Status CheckResult(absl::string_view /*result*/) const override {
    return absl::OkStatus();
  }
  absl::Status CheckReserve(int /*reserve*/) const override {
    return Refusal("this game has no reserves");
  }

 private:
  History& history_;
};

inline absl::StatusOr<Problem> ReadProblem(const text::Entry& entry) {
  Position start;
  VIERER_TRY(entry.Assign(text::kPosition, ParsePosition, start));
  Problem problem = {{}, {.start = start}};
  Replay replay(problem.history);
  VIERER_TRY(text::ReadSharedFields(entry, replay, problem));
  return problem;
}

inline std::string WriteProblem(const Problem& problem) {
  return text::WriteTitleAndTags(problem) +
         text::KeyLine(text::kPosition, PositionString(problem.history.now)) +
         text::WriteGoal(problem);
}

inline std::string WriteRecord(const Problem& problem) {
  text::RecordParts parts = {
      .start =
          text::KeyLine(text::kPosition, PositionString(problem.history.start)),
      .players = 3,
      .turns = {},
      .turns_per_line = Strip::kCells};
  for (const int cell : problem.history.cells) {
    parts.turns.push_back(MoveName(cell));
  }
  return text::WriteRecord(problem, parts);
}

}  // namespace vierer::strip
