#include "formats/gipf/problem_file.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/game.h"
#include "engine/gipf/draws.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "engine/gipf/turn_reader.h"
#include "formats/gipf/picture.h"
#include "formats/gipf/start_reader.h"
#include "formats/gipf/syntax.h"
#include "formats/text/goal.h"
#include "formats/text/keys.h"
#include "formats/text/moves/move_list.h"
#include "formats/text/moves/replay.h"
#include "formats/text/moves/result.h"
#include "formats/text/shared_fields.h"

namespace vierer::gipf {
namespace {

std::string NameOfTurn(const std::vector<Position>& history, size_t turn) {
  return NameMoves(history[turn], {history[turn + 1]}).front().names.front();
}

class GipfReplay final : public text::Replay {
 public:
  explicit GipfReplay(std::vector<Position>& history) : history_(history) {}

  absl::Status Play(absl::string_view turns) override {
    return PlayTurns(turns, history_);
  }
  void Undo() override { history_.pop_back(); }
  int TurnsPlayed() const override { return std::ssize(history_) - 1; }
  std::string TurnName(int turn) const override {
    return NameOfTurn(history_, turn);
  }

  int Players() const override { return 2; }
  Player Mover() const override { return Now().mover; }
  Outcome GetOutcome() const override { return OutcomeOf(Now()); }
  bool IsAtStart() const override {
    return history_.size() == 1 && Now() == StartPosition(Now().rules);
  }
  base::Message PlayerName(Player player) const override {
    return PlayerMessage(player);
  }
  std::optional<Player> ParsePlayer(absl::string_view word) const override {
    return gipf::ParsePlayer(word);
  }
  bool HasCaptures() const override { return true; }

  bool TurnsAreNumbers() const override { return false; }
  absl::Status CheckResult(absl::string_view result) const override;
  absl::Status CheckReserve(int reserve) const override {
    const Player player = Opponent(Mover());
    if (reserve == Now().ReserveOf(player)) return absl::OkStatus();
    return base::Error("reserve-differs", TurnsPlayed(), PlayerMessage(player),
                       Now().ReserveOf(player), reserve);
  }

 private:
  const Position& Now() const { return history_.back(); }

  std::vector<Position>& history_;
};

absl::Status GipfReplay::CheckResult(absl::string_view result) const {
  const Position& now = Now();
  // Records of format 1 may call a turn that takes both last GIPF pieces a win.
  if (!MoverLacksGipf(now) || !OpponentLacksGipf(now)) {
    VIERER_TRY(text::CheckWinner(result, *this));
  }
  for (const Player player : {kWhite, kBlack}) {
    const std::string name = base::Fold(gipf::PlayerName(player));
    const bool lacks_gipf =
        player == now.mover ? MoverLacksGipf(now) : OpponentLacksGipf(now);
    const bool has_lost = OutcomeOf(now) == Outcome::WinFor(Opponent(player));
    VIERER_TRY(text::CheckClaim(result, absl::StrCat(name, " has no gipf"),
                                lacks_gipf));
    VIERER_TRY(text::CheckClaim(
        result, absl::StrCat(name, " must push,", name, " has no reserve"),
        has_lost));
  }
  VIERER_TRY(
      text::CheckClaim(result,
                       "no gipf,last gipf,no reserve,no pieces,out of "
                       "pieces,cannot move,cannot push,"
                       "keine steine,keinen gipf,letzten gipf,keinen vorrat",
                       OutcomeOf(now).IsOver()));
  return text::CheckClaim(result,
                          "has stood three times,turns have been played",
                          ReasonDrawn(history_).has_value());
}

// Without a board, these keys could also be meant for the position after the
// turns.
absl::Status CheckUsualStart(const text::Entry& entry, const Problem& problem) {
  const Position& start = problem.history.front();
  const int usual = StartPosition(start.rules).my_reserve;
  const text::Field* doubtful = nullptr;
  if (const text::Field* mover = entry.Find(text::kToMove);
      start.mover == kBlack &&
      (problem.history.back().mover == kWhite || !mover->flag.empty()))
    doubtful = mover;
  if (std::min(start.my_reserve, start.their_reserve) < usual)
    doubtful = entry.Find(kReserve);
  if (doubtful == nullptr) return absl::OkStatus();
  return doubtful->At(base::Error("key-holds-at-start"));
}

std::string WriteKeys(const Position& position) {
  std::string text = absl::StrCat(
      text::KeyLine(kRules, RulesName(position.rules)), WritePieces(position),
      WriteReserves({position.ReserveOf(kWhite), position.ReserveOf(kBlack)}),
      text::KeyLine(text::kToMove, PlayerName(position.mover)));
  if (position.rules == Rules::kTournament)
    text += text::KeyLine(kEntering, EnteringText(position));
  return text;
}

}  // namespace

std::string WritePieces(const Position& position) {
  std::string text;
  for (const Player player : {kWhite, kBlack}) {
    const std::string names =
        absl::StrJoin(PieceNames(position, position.PiecesOf(player)), " ");
    text += text::KeyLine(kPieces[player], names.empty() ? "-" : names);
  }
  return text;
}

std::string WriteReserves(std::array<int, 2> reserves) {
  return text::KeyLine(kReserve, absl::StrCat("White ", reserves[kWhite],
                                              ", Black ", reserves[kBlack]));
}

std::string WriteComment(const std::vector<scene::Stroke>& board) {
  const std::string picture = scene::TextOf(board);
  std::string text = "//\n";
  for (const absl::string_view row : base::Words(picture, "\n"))
    absl::StrAppend(&text, "//  ", row, "\n");
  return text;
}

absl::StatusOr<Problem> ReadProblem(const text::Entry& entry) {
  VIERER_TRY_ASSIGN(const Position start, ReadStart(entry));
  Problem problem(start);
  GipfReplay replay(problem.history);
  VIERER_TRY(text::ReadSharedFields(entry, replay, problem));
  if (!entry.HasBoard()) VIERER_TRY(CheckUsualStart(entry, problem));
  return problem;
}

absl::Status PlayMoveList(absl::string_view list, Problem& problem) {
  GipfReplay replay(problem.history);
  return text::PlayOn(list, replay, problem);
}

absl::StatusOr<Goal> ParseGoal(absl::string_view text, Problem problem) {
  return text::ParseGoal(text, GipfReplay(problem.history));
}

std::string WriteProblem(const Problem& problem) {
  const Position& position = problem.history.back();
  return absl::StrCat(text::WriteTitleAndTags(problem), WriteKeys(position),
                      text::WriteGoal(problem), WriteComment(Strokes(position)),
                      "//\n//  ", PositionString(position), "\n");
}

std::string WriteRecord(const Problem& problem) {
  std::vector<Position> history = problem.history;
  return text::WriteRecord(
      problem,
      {.start = WriteKeys(problem.history.front()),
       .turns = TurnNames(problem.history),
       .turns_per_line = 10,
       .result_fits =
           GipfReplay(history).CheckResult(problem.notes.result).ok()});
}

std::vector<std::string> TurnNames(const std::vector<Position>& history) {
  std::vector<std::string> turns;
  for (size_t turn = 0; turn + 1 < history.size(); ++turn)
    turns.push_back(NameOfTurn(history, turn));
  return turns;
}

}  // namespace vierer::gipf
