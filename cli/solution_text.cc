#include "cli/solution_text.h"

#include <cstddef>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "cli/batch.h"
#include "cli/phrases.h"
#include "engine/text/words.h"

namespace vierer::cli {
namespace {

std::string Keys(const api::Solution& solution) {
  return absl::StrJoin(solution.keys, " or ",
                       [](std::string* text, const api::Move& key) {
                         absl::StrAppend(text, AllNames(key));
                       });
}

// Numbered by the winner's turns, and wrapped.
std::string MainLine(const api::Solution& solution) {
  constexpr size_t kWidth = 79;
  std::string text = "Main line:";
  const std::string indent(text.size(), ' ');
  size_t line_start = 0;
  for (size_t ply = 0; ply < solution.line.size(); ply += 2) {
    std::string pair =
        absl::StrCat((ply / 2) + 1, ". ", solution.line[ply].name);
    if (ply + 1 < solution.line.size()) {
      absl::StrAppend(&pair, " ", solution.line[ply + 1].name);
    }
    if (ply > 0 && text.size() - line_start + 2 + pair.size() > kWidth) {
      line_start = text.size() + 1;
      absl::StrAppend(&text, "\n", indent, " ", pair);
    } else {
      absl::StrAppend(&text, ply > 0 ? "  " : " ", pair);
    }
  }
  return text;
}

std::string Win(const api::Game& game, const api::Solution& solution,
                api::Keys keys) {
  std::string text = absl::StrCat(game.Mover().name, " wins in ",
                                  text::Counted(solution.moves, "move"), ".\n");
  if (!solution.keys.empty()) {
    const char* label = solution.keys.size() == 1 ? "Key: " : "Keys: ";
    if (keys == api::Keys::kOne) label = "A key, maybe one of several: ";
    absl::StrAppend(&text, label, Keys(solution), "\n", MainLine(solution),
                    "\n");
  }
  if (!solution.complete) {
    absl::StrAppend(&text, "Stopped early: there may be more keys, and the ",
                    "line may be cut short.\n");
  }
  return text;
}

std::string NoWin(const Entry& entry, const api::Solution& solution) {
  const std::string proved =
      absl::StrCat(entry.game.Mover().name, " has no forced win within ",
                   text::Counted(solution.moves, "move"), ".\n");
  if (solution.lost) {
    return absl::StrCat(
        entry.game.Mover().name,
        " has no forced win of any length, and loses against best play.\n");
  }
  if (solution.result == api::Result::kNone) {
    return absl::StrCat(proved, "To search further, add --max-moves ",
                        solution.moves + 1, ".\n");
  }
  if (!entry.limits.Reached()) {
    return absl::StrCat(proved, "The solver looks no further than that.\n");
  }
  const bool by_hand = entry.limits.stop.stop_requested();
  return absl::StrCat(
      solution.moves > 0 ? proved : "",
      by_hand ? "Interrupted" : "Time ran out", " on the question of a win in ",
      solution.moves + 1,
      by_hand ? ".\n" : ". To search further, give more --time.\n");
}

}  // namespace

std::string Findings(const Entry& entry, const api::Solution& solution,
                     api::Keys keys) {
  if (const std::optional<api::Ending> ending = entry.game.End()) {
    return EndingSentence(*ending) + "\n";
  }
  return solution.result == api::Result::kWin ? Win(entry.game, solution, keys)
                                              : NoWin(entry, solution);
}

std::string LineToMail(const Entry& entry, const api::Solution& solution) {
  const std::string moves = text::Counted(solution.moves, "move");
  const std::string no_win =
      absl::StrCat("no win for ", entry.game.Mover().name,
                   solution.lost ? "" : " within " + moves);
  std::string answer = Keys(solution);
  if (const std::optional<api::Ending> ending = entry.game.End()) {
    answer = "the game is over; " + ending->reason;
  } else if (solution.result == api::Result::kNone) {
    answer = no_win;
  } else if (solution.result == api::Result::kUnknown) {
    answer = solution.moves > 0 ? "not solved; " + no_win : "not solved";
  } else if (solution.keys.empty()) {
    answer = "win in " + moves;
  }
  return absl::StrCat(TitleOf(entry), ": ", answer);
}

}  // namespace vierer::cli
