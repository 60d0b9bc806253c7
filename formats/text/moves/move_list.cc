#include "formats/text/moves/move_list.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/game.h"
#include "formats/text/moves/move_numbers.h"
#include "formats/text/moves/move_tree.h"
#include "formats/text/moves/result.h"

namespace vierer::text {
namespace {

constexpr absl::string_view kBetweenWords = " \t\r\n,.!(){}";

bool IsResignation(absl::string_view word) {
  return word.size() >= sizeof("resign") - 1 &&
         base::IsOneOf(absl::AsciiStrToLower(word), "resign resigns resigned");
}

// Takes the digits off the front. Nothing if there are none, or too many.
std::optional<int> ConsumeNumber(absl::string_view& text) {
  const absl::string_view digits =
      text.substr(0, text.find_first_not_of("0123456789"));
  const std::optional<int> number = base::ParseCount(digits);
  if (number) text.remove_prefix(digits.size());
  return number;
}

// Takes the dots after a move number off the front, and counts them.
int ConsumeDots(absl::string_view& text) {
  int dots = 0;
  for (absl::string_view rest = text;; text = rest) {
    if (dots > 0) rest = absl::StripLeadingAsciiWhitespace(rest);
    if (absl::ConsumePrefix(&rest, "…")) {
      dots += 3;
    } else if (absl::ConsumePrefix(&rest, ".")) {
      ++dots;
    } else {
      return dots;
    }
  }
}

// Scans a list from left to right. Text that is nothing else gathers in
// `turns_`, and is played as soon as something else follows.
class MoveListReader {
 public:
  MoveListReader(Replay& game, Metadata& metadata, bool allow_variations)
      : game_(game),
        metadata_(metadata),
        tree_(metadata.tree),
        allow_variations_(allow_variations),
        first_turn_(game.TurnsPlayed()),
        numbers_(game.Players(), game.Mover(), game.IsAtStart()) {}

  absl::Status ReadLine(absl::string_view line) {
    rest_ = absl::StripAsciiWhitespace(line);
    while (!rest_.empty()) VIERER_TRY(ReadToken());
    return PlayTurns();
  }

  absl::Status Finish() {
    if (in_comment_) return base::Error("comment-not-closed");
    if (!branches_.empty()) return base::Error("variation-not-closed");
    return numbers_.CheckLast(Turns());
  }

 private:
  // Where a variation began.
  struct Branch {
    MoveTree::Node resume = MoveTree::kStart;
    int turns = 0;  // Played before its first move.
    bool replaces_move = false;
  };

  int Turns() const { return game_.TurnsPlayed() - first_turn_; }
  bool IsAtStartOfVariation() const {
    return !branches_.empty() && branches_.back().turns == game_.TurnsPlayed();
  }

  absl::Status ReadToken() {
    if (in_comment_) return ReadComment();
    const char first = rest_.front();
    if (absl::StrContains("{}()[", first)) {
      VIERER_TRY(PlayTurns());
      return ReadBracket();
    }
    const bool starts_word =
        turns_.empty() || absl::StrContains(" \t\r\n/,!?", turns_.back());
    if (starts_word) {
      const absl::string_view word =
          rest_.substr(0, rest_.find_first_of(kBetweenWords));
      if (ParseScore(word) || IsResignation(word)) return ReadResult(word);
      if (AtMoveNumber()) return ReadMoveNumber();
    }
    turns_ += first;
    rest_.remove_prefix(1);
    return absl::OkStatus();
  }

  absl::Status PlayTurns() {
    const int before = game_.TurnsPlayed();
    const std::string turns = std::exchange(turns_, "");
    if (turns.find_first_not_of(" \t\r\n.,!?") == turns.npos)
      return absl::OkStatus();
    if (has_result_)
      return base::Error("turns-after-result",
                         absl::StripAsciiWhitespace(turns));
    VIERER_TRY(game_.Play(turns));
    for (int turn = before; node_ && turn < game_.TurnsPlayed(); ++turn) {
      node_ = tree_.After(*node_, game_.TurnName(turn));
      tree_.Introduce(*node_, std::exchange(introduction_, ""));
    }
    return absl::OkStatus();
  }

  bool AtMoveNumber() const {
    absl::string_view after = rest_;
    if (!ConsumeNumber(after)) return false;
    if (absl::StartsWith(after, ")") && branches_.empty()) return true;
    const int dots = ConsumeDots(after);
    return dots > 0 || !game_.TurnsAreNumbers();
  }

  absl::Status ReadMoveNumber() {
    VIERER_TRY(PlayTurns());
    const int number = ConsumeNumber(rest_).value_or(0);
    const int dots = ConsumeDots(rest_);
    if (dots == 0 && branches_.empty()) absl::ConsumePrefix(&rest_, ")");
    // The dot of "4 4 5." is a full stop, and that of "1. 4 4 2." is not.
    const bool may_be_turn =
        dots == 1 && rest_.empty() && game_.TurnsAreNumbers();
    if (!may_be_turn || !numbers_.IsEmpty()) {
      absl::Status fits =
          numbers_.Add(number, dots > 1, Turns(), branches_.empty());
      if (fits.ok() || !may_be_turn) return fits;
    }
    turns_ = absl::StrCat(number);
    return absl::OkStatus();
  }

  absl::Status ReadResult(absl::string_view word) {
    rest_.remove_prefix(word.size());
    std::optional<Player> named;
    if (const std::vector<absl::string_view> before = base::Words(turns_);
        IsResignation(word) && !before.empty()) {
      named = game_.ParsePlayer(before.back());
      if (named) turns_.resize(before.back().data() - turns_.data());
    }
    VIERER_TRY(PlayTurns());
    if (!branches_.empty()) return base::Error("result-in-variation");
    has_result_ = true;
    std::string result(word);
    if (IsResignation(word)) {
      const Player loser = named.value_or(game_.Mover());
      result = base::Text(game_.PlayerName(loser)) + " resigned";
      if (game_.Players() == 2)
        result = absl::StrCat(base::Text(game_.PlayerName(1 - loser)),
                              " wins: ", result);
    } else if (ParseScore(metadata_.notes.result) &&
               metadata_.notes.result != result) {
      return base::Error("results-differ");
    }
    VIERER_TRY(CheckWinner(result, game_));
    if (metadata_.notes.result.empty()) metadata_.notes.result = result;
    return absl::OkStatus();
  }

  absl::Status ReadBracket() {
    const char bracket = rest_.front();
    rest_.remove_prefix(1);
    if (bracket == '(' && absl::StartsWith(rest_, "=")) {
      // A move's other names, as solve prints them.
      const size_t end = rest_.find(')');
      if (end == rest_.npos) return base::Error("other-names-not-closed");
      rest_.remove_prefix(end + 1);
      return absl::OkStatus();
    }
    absl::string_view after = rest_;
    if (const std::optional<int> reserve = ConsumeNumber(after);
        reserve && (bracket == '(' || bracket == '[') &&
        !game_.TurnsAreNumbers() && ConsumeDots(after) == 0) {
      if (!absl::ConsumePrefix(&after, ")")) absl::ConsumePrefix(&after, "]");
      rest_ = after;
      return has_result_ ? absl::OkStatus() : game_.CheckReserve(*reserve);
    }
    if (bracket == ')') return CloseVariation();
    if (bracket == '[' || bracket == '}') {
      return base::Error("bracket-misplaced", std::string(1, bracket));
    }
    if (!allow_variations_) return base::Error("variation-in-format-1");
    StartTree();
    in_comment_ = bracket == '{';
    return in_comment_ ? absl::OkStatus() : OpenVariation();
  }

  // Naming turns takes time, so it begins only with the first bracket.
  void StartTree() {
    if (node_) return;
    node_ = MoveTree::kStart;
    for (int turn = 0; turn < game_.TurnsPlayed(); ++turn)
      node_ = tree_.After(*node_, game_.TurnName(turn));
  }
  MoveTree::Node Here() const { return node_.value_or(MoveTree::kStart); }

  absl::Status ReadComment() {
    const size_t end = rest_.find('}');
    const std::string comment = Cleaned(rest_.substr(0, end));
    if (IsAtStartOfVariation()) {
      absl::StrAppend(&introduction_, " ", comment);
    } else {
      tree_.Comment(Here(), comment);
    }
    in_comment_ = end == rest_.npos;
    rest_.remove_prefix(in_comment_ ? rest_.size() : end + 1);
    return absl::OkStatus();
  }

  // A variation replaces the move before it. Before any move, it starts there.
  absl::Status OpenVariation() {
    if (IsAtStartOfVariation()) return base::Error("variation-misplaced");
    Branch branch = {.resume = Here(), .replaces_move = Turns() > 0};
    if (branch.replaces_move) {
      game_.Undo();
      node_ = tree_.Parent(Here());
    }
    branch.turns = game_.TurnsPlayed();
    branches_.push_back(branch);
    return absl::OkStatus();
  }

  absl::Status CloseVariation() {
    if (branches_.empty()) return base::Error("variation-not-open");
    if (IsAtStartOfVariation()) return base::Error("variation-empty");
    const Branch branch = branches_.back();
    branches_.pop_back();
    while (game_.TurnsPlayed() > branch.turns) game_.Undo();
    node_ = branch.resume;
    return branch.replaces_move ? game_.Play(tree_.Move(branch.resume))
                                : absl::OkStatus();
  }

  Replay& game_;
  Metadata& metadata_;
  MoveTree& tree_;
  bool allow_variations_;
  int first_turn_;
  MoveNumbers numbers_;

  absl::string_view rest_;  // Of the line.
  std::string turns_;
  std::optional<MoveTree::Node> node_;  // After the last turn played.
  std::vector<Branch> branches_;
  std::string introduction_;
  bool in_comment_ = false;
  bool has_result_ = false;
};

}  // namespace

absl::Status ReadMoveList(absl::Span<const Line> lines, Replay& game,
                          Metadata& metadata, bool allow_variations) {
  if (lines.empty()) return absl::OkStatus();
  const auto at = [](const Line& line, const absl::Status& status) {
    return line.number == 0 ? status : base::AtLine(line.number, status);
  };
  MoveListReader reader(game, metadata, allow_variations);
  for (const Line& line : lines)
    VIERER_TRY(at(line, reader.ReadLine(line.text)));
  return at(lines.back(), reader.Finish());
}

absl::Status PlayOn(absl::string_view list, Replay& game, Metadata& metadata) {
  const int turns = game.TurnsPlayed();
  std::string& result = metadata.notes.result;
  const std::string earlier = std::exchange(result, "");
  VIERER_TRY(ReadMoveList({Line{.text = std::string(list)}}, game, metadata));
  if (game.TurnsPlayed() == turns && result.empty()) result = earlier;
  return absl::OkStatus();
}

absl::string_view BeforeBraceComment(absl::string_view line) {
  if (absl::StartsWith(line, "{"))
    line.remove_prefix(std::min(line.find('}'), line.size() - 1) + 1);
  return absl::StripAsciiWhitespace(line.substr(0, line.find('{')));
}

absl::string_view WithoutSlashComment(absl::string_view line, bool& in_braces) {
  size_t end = 0;
  for (; end < line.size() && (in_braces || line.substr(end, 2) != "//");
       ++end) {
    if (line[end] == '{' || line[end] == '}') in_braces = line[end] == '{';
  }
  return absl::StripAsciiWhitespace(line.substr(0, end));
}

std::optional<int> LeadingMoveNumber(absl::string_view line) {
  const std::optional<int> number = ConsumeNumber(line);
  return ConsumeDots(line) > 0 || absl::StartsWith(line, ")") ? number
                                                              : std::nullopt;
}

bool EndsGame(absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line, " \t,.!");
  return !words.empty() &&
         (ParseScore(words.back()) || IsResignation(words.back()));
}

bool ContinuesMoveList(absl::string_view line) {
  if (line.find_first_of("(){}") == 0) return true;
  const std::vector<absl::string_view> words = base::Words(line, kBetweenWords);
  const bool names_player = words.size() > 1 && IsResignation(words[1]) &&
                            std::ranges::all_of(words[0], absl::ascii_isalpha);
  return names_player ||
         (!words.empty() && (ParseScore(words[0]) || IsResignation(words[0])));
}

}  // namespace vierer::text
