#include "cli/output/solution_text.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "absl/strings/str_cat.h"
#include "base/language.h"
#include "base/message.h"
#include "base/words.h"
#include "cli/output/phrases.h"

namespace vierer::cli {
namespace {

// Lists as many keys as a person can read. Every column of any board fits.
std::string Keys(const api::Solution& solution) {
  constexpr size_t kMaxCharacters = 2000;
  std::string text;
  size_t omitted = solution.keys_omitted;
  for (const api::Move& key : solution.keys) {
    if (text.size() > kMaxCharacters) {
      ++omitted;
    } else {
      absl::StrAppend(&text, text.empty() ? "" : " or ", AllNames(key));
    }
  }
  if (omitted == 0) return text;
  return absl::StrCat(text, " or ", omitted, " more, too many to list");
}

// Numbered by the mover's turns, and wrapped.
std::string MainLine(const api::Solution& solution, size_t players) {
  constexpr size_t kWidth = 79;
  std::string text = "Main line:";
  const std::string indent(text.size(), ' ');
  size_t line_start = 0;
  for (size_t ply = 0; ply < solution.line.size(); ply += players) {
    std::string round = absl::StrCat((ply / players) + 1, ".");
    for (size_t i = ply; i < std::min(ply + players, solution.line.size());
         ++i) {
      absl::StrAppend(&round, " ", solution.line[i].name);
    }
    if (ply > 0 && text.size() - line_start + 2 + round.size() > kWidth) {
      line_start = text.size() + 1;
      absl::StrAppend(&text, "\n", indent, " ", round);
    } else {
      absl::StrAppend(&text, ply > 0 ? "  " : " ", round);
    }
  }
  return text + "\n";
}

// " in 3 moves", if the length is known.
std::string HowSoon(const api::Solution& solution) {
  return solution.HasExactLength()
             ? " in " + base::Counted(solution.moves, "move")
             : "";
}

std::string Verdict(const api::Game& game, const api::Solution& solution) {
  const std::string mover = game.state().Mover().name;
  std::string text = "The game is a draw";
  if (solution.Conclude() == api::Conclusion::kWin) {
    text = absl::StrCat(
        mover, " wins", HowSoon(solution),
        game.state().Players() > 2 ? ", against all the others together" : "");
  } else if (solution.Conclude() == api::Conclusion::kLoss) {
    text = absl::StrCat(mover, " loses: the opponent wins", HowSoon(solution));
  }
  if (solution.score) absl::StrAppend(&text, " (score ", *solution.score, ")");
  return text + ".\n";
}

// A win, a loss or a draw.
std::string Decided(const api::Game& game, const api::Solution& solution,
                    api::Keys keys) {
  std::string text = Verdict(game, solution);
  if (!solution.keys.empty()) {
    const char* label = solution.keys.size() == 1 ? "Key" : "Keys";
    if (keys == api::Keys::kOne) label = "A key, maybe one of several";
    absl::StrAppend(&text, label,
                    solution.Conclude() == api::Conclusion::kLoss &&
                            solution.HasExactLength()
                        ? ", holding out longest"
                        : "",
                    ": ", Keys(solution), "\n");
  }
  if (!solution.line.empty())
    text += MainLine(solution, game.state().Players());
  if (!solution.IsComplete()) {
    absl::StrAppend(&text, "Stopped early: there may be more keys, and the ",
                    "line may be cut short.\n");
  }
  return text;
}

std::string NoWin(const api::State& state, const api::Solution& solution) {
  const std::string mover = state.Mover().name;
  const std::string proved =
      absl::StrCat(mover, " has no forced win within ",
                   base::Counted(solution.no_win_within, "move"), ".\n");
  const bool is_ruled_out = solution.stop == api::Stop::kNoWin;
  if (is_ruled_out && solution.result == api::Result::kLoss) {
    return mover +
           " has no forced win of any length, and loses against best play.\n";
  }
  if (is_ruled_out && solution.result.upper < api::Result::kWin) {
    return absl::StrCat(
        mover, " has no forced win of any length",
        state.Players() > 2 ? " against all the others together" : "", ".\n");
  }
  if (is_ruled_out) {
    return absl::StrCat(proved, "To search further, add --max-moves ",
                        solution.no_win_within + 1, ".\n");
  }
  if (solution.stop == api::Stop::kDepthLimit) {
    return absl::StrCat(proved, "The solver looks no further than that.\n");
  }
  const bool by_hand = solution.stop == api::Stop::kInterrupted;
  const char* stop = by_hand ? "Interrupted" : "Time ran out";
  const char* advice =
      by_hand ? ".\n" : ". To search further, give more --time.\n";
  if (solution.result.IsExact()) {
    return absl::StrCat(
        mover, solution.result == api::Result::kWin ? " wins" : " loses",
        " against best play.\n", stop, " on the question of how soon", advice);
  }
  return absl::StrCat(solution.no_win_within > 0 ? proved : "", stop,
                      state.IsFinite()
                          ? " before the result was known"
                          : absl::StrCat(" on the question of a win in ",
                                         solution.no_win_within + 1),
                      advice);
}

}  // namespace

std::string Findings(const Entry& entry, const api::Solution& solution,
                     api::Keys keys) {
  if (const std::optional<api::Ending> ending = entry.game.state().End()) {
    return EndingSentence(*ending) + "\n";
  }
  const bool no_win = solution.Conclude() == api::Conclusion::kNone ||
                      solution.Conclude() == api::Conclusion::kUnknown;
  return no_win ? NoWin(entry.game.state(), solution)
                : Decided(entry.game, solution, keys);
}

std::string SummaryLine(const Entry& entry, const api::Solution& solution) {
  const std::string moves = base::Counted(solution.no_win_within, "move");
  const bool never = solution.stop == api::Stop::kNoWin &&
                     solution.result.upper < api::Result::kWin;
  const std::string no_win =
      absl::StrCat("no win for ", entry.game.state().Mover().name,
                   never ? "" : " within " + moves);
  std::string answer = Keys(solution);
  if (const std::optional<api::Ending> ending = entry.game.state().End()) {
    answer = base::UserText(base::Message("over-in-summary", ending->reason));
  } else if (solution.Conclude() == api::Conclusion::kNone) {
    answer = no_win;
  } else if (solution.Conclude() == api::Conclusion::kUnknown) {
    answer =
        solution.no_win_within > 0 ? "not solved; " + no_win : "not solved";
  } else if (solution.Conclude() != api::Conclusion::kWin) {
    answer = absl::StrCat(solution.Conclude() == api::Conclusion::kDraw
                              ? "draw"
                              : "loss" + HowSoon(solution),
                          answer.empty() ? "" : "; best is ", answer);
  } else if (solution.keys.empty()) {
    answer = "win" + HowSoon(solution);
  }
  return absl::StrCat(TitleOf(entry), ": ", answer);
}

}  // namespace vierer::cli
