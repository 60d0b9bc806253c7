#include "cli/output/solve/value_text.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "analysis/mail_line.h"
#include "base/words.h"
#include "cli/output/move_text.h"
#include "engine/goal.h"

namespace vierer::cli {
namespace {

using analysis::Judgement;
using analysis::Ruling;

std::string MoveCount(int count) { return base::Counted(count, "move"); }

// Requires a result.
std::string ResultText(const api::MoveValue& value) {
  if (value.result == api::Result::kDraw) return "draws";
  const char* const verb = value.result == api::Result::kWin ? "wins" : "loses";
  if (value.moves == 0) return absl::StrCat(verb, " at once");
  return absl::StrCat(verb, value.HasExactLength() ? " in " : " in at most ",
                      MoveCount(value.moves));
}

std::string ValueText(const api::MoveValue& value, int players) {
  if (value.result.IsExact()) return ResultText(value);
  if (value.Succeeds()) return "captures in " + MoveCount(value.Length());
  if (value.IsComplete() && value.result.upper < api::Result::kWin) {
    return "no forced win";
  }
  if (value.no_win_within == 0 && !value.IsComplete()) return "not solved";
  return absl::StrCat(value.IsComplete() ? "" : "not solved; ",
                      players == 2 ? "no win or loss" : "no win", " within ",
                      MoveCount(value.no_win_within));
}

// The lowest is the best.
std::pair<int, int> RankOf(const api::MoveValue& value) {
  if (value.Succeeds()) return {0, value.Length()};
  if (value.result == api::Result::kWin) return {0, value.moves};
  return value.result == api::Result::kLoss ? std::pair(2, -value.moves)
                                            : std::pair(1, 0);
}

class CheckText {
 public:
  CheckText(const api::State& state, const api::Solution& solution,
            const Judgement& judgement)
      : state_(state),
        solution_(solution),
        judgement_(judgement),
        value_(judgement.value),
        success_(solution.other_aim ? "capture" : "win") {}

  // What follows the move's name.
  std::string Text() const {
    if (solution_.other_aim && IsDefensive(solution_.other_aim->aim)) {
      return OnDefence();
    }
    if (!value_.Succeeds() && analysis::IsAsGoodAsAny(value_, solution_)) {
      return absl::StrCat("is a best move: it ", ResultText(value_),
                          ", and none does better.");
    }
    const bool succeeds = judgement_.ruling == Ruling::kKey ||
                          judgement_.ruling == Ruling::kSlower;
    return succeeds ? OnSuccess() : OnFailure();
  }

 private:
  std::string Length() const { return MoveCount(judgement_.moves); }

  std::string Refutations(const char* start = " It is refuted by ") const {
    constexpr size_t kFew = 3;
    const auto& [decided, defences] = judgement_.refutation;
    if (defences.empty()) return "";
    const bool are_all =
        defences.size() > kFew &&
        defences.size() ==
            api::Perft(*After(state_, value_.move), 1, {}).sequences;
    return absl::StrCat(start, are_all ? "every reply" : Phrase(defences),
                        decided ? "." : ", and maybe more.");
  }

  // Requires a result.
  std::string Result() const {
    const bool has_reply =
        value_.result == api::Result::kLoss && judgement_.defence;
    return absl::StrCat("it ", ResultText(value_),
                        has_reply ? ", to " + Phrase(*judgement_.defence) : "",
                        ".");
  }

  std::string OnDefence() const {
    if (judgement_.ruling == Ruling::kUnknown) {
      return "is not judged; give more --time.";
    }
    if (judgement_.ruling == Ruling::kKey) {
      return absl::StrCat("is a key: the opponent has no win within ", Length(),
                          ".");
    }
    const bool has_more = judgement_.refutation.defences.size() > 1;
    return absl::StrCat(
        "is no defence: ", Result(),
        has_more ? Refutations(" In all, it is refuted by ") : "");
  }

  std::string OnSuccess() const {
    if (judgement_.ruling == Ruling::kKey && !value_.Succeeds()) {
      return absl::StrCat("is no ", success_, " within ",
                          MoveCount(value_.Length()), ". It takes ", Length(),
                          ", and no move is quicker.");
    }
    if (judgement_.ruling == Ruling::kKey) {
      return absl::StrCat("is a key: it ", success_, "s in ", Length(), ".");
    }
    std::string text =
        absl::StrCat("is a slower ", success_, ": it takes ", Length());
    if (solution_.Succeeds()) {
      text += ", and the key takes " + MoveCount(solution_.Length());
    }
    if (judgement_.defence) {
      text += ". The longest defence is " + Phrase(*judgement_.defence);
    }
    return text + ".";
  }

  std::string OnFailure() const {
    const std::string none = absl::StrCat("is no ", success_);
    const std::string ruled_out =
        none + (judgement_.never ? "" : " within " + Length());
    if (judgement_.ruling == Ruling::kUnknown) {
      return absl::StrCat(
          "is not judged; give more --time.",
          judgement_.moves > 0 ? absl::StrCat(" It ", ruled_out, ".") : "");
    }
    if (value_.result.IsExact()) {
      const bool is_named = value_.result == api::Result::kLoss &&
                            judgement_.refutation.defences.size() == 1;
      return absl::StrCat(
          none, ": ", Result(),
          is_named ? "" : Refutations(" A win is prevented by "));
    }
    if (value_.result.upper < api::Result::kWin ||
        (!judgement_.never && judgement_.moves == value_.Length())) {
      return absl::StrCat(ruled_out, ".", Refutations());
    }
    // The refutations are those of the problem's length.
    return absl::StrCat(none, " within ", MoveCount(value_.Length()), ".",
                        Refutations(), " It ", ruled_out,
                        judgement_.never ? " of any length" : "", " either.");
  }

  const api::State& state_;
  const api::Solution& solution_;
  const Judgement& judgement_;
  const api::MoveValue& value_;
  const char* success_;
};

}  // namespace

std::string ValueTable(const api::State& state,
                       std::vector<api::MoveValue> values) {
  if (values.empty()) return "";
  const bool has_columns = IsColumn(values.front().move);
  if (!has_columns) std::ranges::stable_sort(values, {}, RankOf);
  const bool has_scores = std::ranges::any_of(
      values, [](const auto& value) { return value.score.has_value(); });
  struct Row {
    std::string move;
    std::string value;
    std::string score;
  };
  std::vector<Row> rows = {{has_columns ? "Column" : "Move",
                            "Value for " + state.Mover().name,
                            has_scores ? "Score" : ""}};
  for (const api::MoveValue& value : values) {
    rows.push_back({analysis::AllNames(value.move),
                    ValueText(value, state.Players()),
                    value.score ? absl::StrCat(*value.score) : ""});
  }
  constexpr size_t kWidestMove = 36;
  size_t move_width = 0;
  size_t value_width = 0;
  for (const Row& row : rows) {
    move_width = std::max(move_width, std::min(row.move.size(), kWidestMove));
    value_width = std::max(value_width, row.value.size());
  }
  std::string text = "\n";
  for (const Row& row : rows) {
    const std::string line = absl::StrFormat(
        "%-*s  %-*s  %5s", static_cast<int>(move_width), row.move,
        static_cast<int>(value_width), row.value, row.score);
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return text;
}

std::string CheckSentence(const api::State& state,
                          const api::Solution& solution,
                          const Judgement& judgement) {
  return absl::StrCat(Subject(judgement.value.move), " ",
                      CheckText(state, solution, judgement).Text());
}

}  // namespace vierer::cli
