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

std::string Refutations(const api::Refutation& refutation) {
  if (refutation.defences.empty()) return "";
  return absl::StrCat(" It is refuted by ", Phrase(refutation.defences),
                      refutation.decided ? "." : ", and maybe by more.");
}

std::string OnDefence(const Judgement& judgement) {
  const std::string length = MoveCount(judgement.moves);
  if (judgement.ruling == Ruling::kUnknown) {
    return "is not judged; give more --time.";
  }
  if (judgement.ruling == Ruling::kKey) {
    return absl::StrCat("is a key: the opponent has no win within ", length,
                        ".");
  }
  return absl::StrCat("is no defence: it ", ResultText(judgement.value), ".",
                      Refutations(judgement.refutation));
}

std::string OnSuccess(const api::Solution& solution,
                      const Judgement& judgement) {
  const std::string length = MoveCount(judgement.moves);
  if (judgement.ruling == Ruling::kKey) {
    return absl::StrCat("is a key: it ",
                        solution.other_aim ? "captures" : "wins", " in ",
                        length, ".");
  }
  return absl::StrCat(
      "is a slower ", solution.other_aim ? "capture" : "win", ": it takes ",
      length,
      solution.Succeeds()
          ? ", and the key takes " + MoveCount(solution.Length())
          : "",
      ".",
      judgement.defence ? absl::StrCat(" The longest defence is ",
                                       Phrase(*judgement.defence), ".")
                        : "");
}

std::string OnFailure(const api::Solution& solution,
                      const Judgement& judgement) {
  const api::MoveValue& value = judgement.value;
  const std::string no_win = solution.other_aim ? "no capture" : "no win";
  const std::string ruled_out =
      no_win + (judgement.never ? "" : " within " + MoveCount(judgement.moves));
  if (judgement.ruling == Ruling::kUnknown) {
    return absl::StrCat(
        "is not judged; give more --time.",
        judgement.moves > 0 ? absl::StrCat(" It is ", ruled_out, ".") : "");
  }
  if (!value.result.IsExact()) {
    if (value.result.upper < api::Result::kWin ||
        (!judgement.never && judgement.moves == value.Length())) {
      return absl::StrCat("is ", ruled_out, ".",
                          Refutations(judgement.refutation));
    }
    // The refutations are those of the problem's length.
    return absl::StrCat(
        "is ", no_win, " within ", MoveCount(value.Length()), ".",
        Refutations(judgement.refutation), " It is ", ruled_out,
        judgement.never ? " of any length either." : " either.");
  }
  return absl::StrCat("is no win: it ", ResultText(value), ".",
                      Refutations(judgement.refutation));
}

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

std::string CheckSentence(const api::Solution& solution,
                          const Judgement& judgement) {
  const std::string move = Subject(judgement.value.move) + " ";
  if (solution.other_aim && IsDefensive(solution.other_aim->aim)) {
    return move + OnDefence(judgement);
  }
  if (!judgement.value.Succeeds() &&
      analysis::IsAsGoodAsAny(judgement.value, solution)) {
    return absl::StrCat(move, "is as good as any move: it ",
                        ResultText(judgement.value), ".");
  }
  const bool succeeds =
      judgement.ruling == Ruling::kKey || judgement.ruling == Ruling::kSlower;
  return move + (succeeds ? OnSuccess : OnFailure)(solution, judgement);
}

}  // namespace vierer::cli
