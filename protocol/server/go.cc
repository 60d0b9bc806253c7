#include "protocol/server/go.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <memory>
#include <set>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "analysis/fairness.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/goal.h"

namespace vierer::protocol {
namespace {

using base::Error;
using std::chrono::milliseconds;

constexpr char kCounts[] = "depth nodes mate movestogo games";
constexpr char kOthers[] =
    "movetime infinite ponder solve goal each check defend review rate "
    "searchmoves";

// "p3inc" is the increment of seat 2.
struct ClockWord {
  int seat = 0;
  bool increment = false;
};

std::optional<ClockWord> AsClockWord(absl::string_view word) {
  const bool increment = absl::ConsumeSuffix(&word, "inc");
  if (!increment && !absl::ConsumeSuffix(&word, "time")) return std::nullopt;
  int player = 0;
  if (word == "w" || word == "b") {
    player = word == "w" ? 1 : 2;
  } else if (absl::ConsumePrefix(&word, "p")) {
    player = base::ParseCount(word).value_or(0);
  }
  if (player < 1) return std::nullopt;
  return ClockWord{.seat = player - 1, .increment = increment};
}

bool IsKeyword(absl::string_view word) {
  return base::IsOneOf(word, kCounts) || base::IsOneOf(word, kOthers) ||
         AsClockWord(word);
}

// Clamped to plus or minus a year, so that no sum of times overflows.
milliseconds Time(int64_t count) {
  constexpr milliseconds kYear = std::chrono::years(1);
  return std::clamp(milliseconds(count), -kYear, kYear);
}

int Count(int64_t count, int maximum) {
  return static_cast<int>(std::clamp<int64_t>(count, 1, maximum));
}

class Parser {
 public:
  Parser(Words words, const api::Game& game, Skipped& skipped)
      : words_(words), game_(game), skipped_(skipped) {}

  absl::StatusOr<Go> Parse() && {
    while (!words_.empty()) {
      const absl::string_view word = Take();
      if (IsKeyword(word)) {
        VIERER_TRY(base::At(word, Read(word)));
      } else {
        skipped_.push_back(word);
      }
    }
    VIERER_TRY(CheckCombination());
    if (go_.infinite) {
      go_.movetime.reset();
    } else if (has_own_time_ || (has_clocks_ && !go_.HasLimit())) {
      go_.clock = clock_;
      go_.lacks_clock = !has_own_time_;
    } else if (!go_.HasLimit() && !go_.ponder) {
      go_.infinite = true;
    }
    return std::move(go_);
  }

 private:
  absl::Status CheckCombination() const {
    if (go_.attack && (go_.nodes || !go_.search_moves.empty())) {
      return Error("defend-with-limits");
    }
    const bool has_more = go_.depth || go_.nodes || go_.solve || go_.infinite ||
                          go_.ponder || has_clocks_ ||
                          !go_.search_moves.empty();
    if (go_.review && (has_more || go_.rate)) {
      return Error("review-takes-only-movetime");
    }
    if (go_.rate && has_more) return Error("rate-takes-only-games");
    if (go_.rate) return analysis::CheckRatable(game_.state());
    return analysis::CheckQuery(game_.state(), go_.query);
  }

  // True if the next word belongs to the last keyword.
  bool HasArgument() const {
    return !words_.empty() && !IsKeyword(words_.front());
  }

  absl::string_view Take() {
    if (words_.empty()) return "";
    return std::exchange(words_, words_.subspan(1)).front();
  }

  absl::Status Read(absl::string_view keyword) {
    if (keyword == "infinite") {
      go_.infinite = true;
    } else if (keyword == "ponder") {
      go_.ponder = true;
    } else if (keyword == "solve") {
      go_.solve = true;
    } else if (keyword == "each") {
      go_.solve = go_.query.each = true;
    } else if (keyword == "rate") {
      go_.rate = true;
    } else if (keyword == "goal") {
      return ReadGoal();
    } else if (keyword == "check") {
      return ReadChecks();
    } else if (keyword == "defend") {
      return ReadAttack();
    } else if (keyword == "review") {
      return ReadFirstPly();
    } else if (keyword == "searchmoves") {
      return ReadMoves();
    } else {
      return ReadNumber(keyword);
    }
    return absl::OkStatus();
  }

  absl::Status ReadNumber(absl::string_view keyword) {
    const absl::string_view word = Take();
    const std::optional<int64_t> number = ParseWhole(word);
    if (word.empty()) return Error("number-missing");
    if (!number) return Error("no-whole-number", word);
    if (base::IsOneOf(keyword, kCounts)) return SetCount(keyword, *number);
    if (const std::optional<ClockWord> clock = AsClockWord(keyword)) {
      SetClock(*clock, Time(*number));
    } else {
      go_.movetime = Time(std::max<int64_t>(*number, 0));
    }
    return absl::OkStatus();
  }

  absl::Status SetCount(absl::string_view keyword, int64_t count) {
    const int least = base::IsOneOf(keyword, "mate games") ? 1 : 0;
    if (count < least) return Error("number-too-small", least);
    if (keyword == "depth") {
      go_.depth = Count(count, api::kMaxDepth);
    } else if (keyword == "nodes") {
      go_.nodes = std::max<int64_t>(count, 1);
    } else if (keyword == "mate") {
      go_.query.max_moves = Count(count, std::numeric_limits<int>::max());
      go_.solve = true;
    } else if (keyword == "games") {
      go_.games = Count(count, std::numeric_limits<int>::max());
    } else if (count > 0) {  // Some clients send 0 for "the whole game".
      constexpr int kLongestGame = 1 << 16;
      clock_.moves_to_go = Count(count, kLongestGame);
    }
    return absl::OkStatus();
  }

  void SetClock(ClockWord word, milliseconds time) {
    has_clocks_ = true;
    if (word.seat != game_.state().Mover().index) return;
    if (word.increment) {
      clock_.increment = std::max(time, milliseconds(0));
    } else {
      clock_.left = time;
      has_own_time_ = true;
    }
  }

  absl::Status ReadAttack() {
    absl::string_view player = Take();
    const int seat = absl::ConsumePrefix(&player, "p")
                         ? base::ParseCount(player).value_or(0) - 1
                         : -1;
    const std::optional<int> moves = base::ParseCount(Take());
    if (seat < 0 || seat >= game_.state().Players() ||
        seat == game_.state().Mover().index || !moves) {
      return Error("bad-defend");
    }
    go_.attack = {game_.state().SeatAt(seat), *moves};
    go_.solve = true;
    if (words_.empty() || words_.front() != "capture") return absl::OkStatus();
    Take();
    go_.attack->aim = Aim::kCapture;
    return game_.Clone()->SetGoal(GoalText({Aim::kCapture, 1}));
  }

  absl::Status ReadGoal() {
    std::vector<absl::string_view> text;
    while (HasArgument()) text.push_back(Take());
    const std::unique_ptr<api::Game> problem = game_.Clone();
    VIERER_TRY(problem->SetGoal(absl::StrJoin(text, " ")));
    go_.query.goal = problem->record().goal;
    go_.solve = true;
    return absl::OkStatus();
  }

  absl::Status ReadChecks() {
    if (!HasArgument()) return Error("moves-missing");
    while (HasArgument()) {
      const absl::string_view word = Take();
      const absl::StatusOr<api::Turn> turn = game_.state().ParseTurn(word);
      VIERER_TRY(base::At(base::Quote(word), turn.status()));
      go_.query.checks.push_back(turn->move);
    }
    go_.solve = true;
    return absl::OkStatus();
  }

  absl::Status ReadFirstPly() {
    const int plies = game_.state().TurnsPlayed();
    if (plies == 0) return Error("review-without-moves");
    const bool has_ply = !words_.empty() && ParseWhole(words_.front());
    const int64_t ply = has_ply ? ParseWhole(Take()).value_or(0) : 1;
    if (ply < 1 || ply > plies) return Error("review-bad-ply", plies);
    go_.review = static_cast<int>(ply);
    return absl::OkStatus();
  }

  absl::Status ReadMoves() {
    if (!HasArgument()) return Error("moves-missing");
    absl::Status first_error;
    while (HasArgument()) {
      const absl::string_view word = Take();
      if (!moves_read_.insert(word).second) continue;
      absl::StatusOr<api::Turn> turn = game_.state().ParseTurn(word);
      if (!turn.ok()) {
        first_error.Update(base::At(base::Quote(word), turn.status()));
        skipped_.push_back(word);
      } else if (std::ranges::count(go_.search_moves, turn->move.name,
                                    &api::Move::name) == 0) {
        go_.search_moves.push_back(std::move(turn->move));
      }
    }
    // With no move left, the search would choose among all of them.
    return go_.search_moves.empty() ? first_error : absl::OkStatus();
  }

  Words words_;
  const api::Game& game_;
  Skipped& skipped_;
  Go go_;
  api::GameClock clock_;
  bool has_clocks_ = false;
  bool has_own_time_ = false;
  std::set<absl::string_view> moves_read_;
};

}  // namespace

absl::StatusOr<Go> ParseGo(Words words, const api::Game& game,
                           Skipped& skipped) {
  return Parser(words, game, skipped).Parse();
}

absl::StatusOr<int> ParsePerft(Words words, Skipped& skipped) {
  constexpr int kDeepest = 100;
  std::ranges::copy(TakeUntil("perft", words), std::back_inserter(skipped));
  if (!words.empty()) {
    const std::optional<int> depth = base::ParseCount(words.front());
    std::ranges::copy(words.subspan(1), std::back_inserter(skipped));
    if (depth && *depth <= kDeepest && std::ranges::none_of(skipped, IsKeyword))
      return *depth;
  }
  return Error("bad-perft", kDeepest);
}

}  // namespace vierer::protocol
