#include "cli/output/phrases.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/views.h"
#include "base/language.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::cli {

std::string TitleOf(const Entry& entry) {
  const std::string title = entry.game.record().title;
  return title.empty() ? absl::StrCat("Problem ", entry.number) : title;
}

void PrintHeading(const Entry& entry) {
  std::cout << (entry.number > 1 ? "\n" : "") << TitleOf(entry) << "\n\n"
            << api::Picture(entry.game.state()) << '\n'
            << std::flush;
}

void ShowScannedBoard(const Entry& entry) {
  if (entry.is_from_picture) std::cerr << api::Picture(entry.game.state());
}

std::string EndingSentence(const api::Ending& ending) {
  return base::UserText(
      ending.winner ? base::Message("has-won", ending.winner->Named(),
                                    ending.reason, ending.advice)
                    : base::Message("is-drawn", ending.reason, ending.advice));
}

std::string ScoreText(const api::Line& line) {
  // Beyond this, a number would look like a proof, and tell nothing more.
  constexpr int kDecisive = 1500;
  const api::Score& score = line.score;
  if (line.proved && !score.mate) return "draws";
  if (!score.mate && std::abs(score.cp) >= kDecisive) {
    return score.cp > 0 ? "looks won" : "looks lost";
  }
  if (!score.mate) return absl::StrFormat("%+.2f", score.cp / 100.0);
  if (*score.mate == 0) return "loses at once";
  return absl::StrCat(*score.mate > 0 ? "wins in " : "loses in ",
                      line.exact ? "" : "at most ",
                      base::Counted(std::abs(*score.mate), "move"));
}

double EstimatedPercent(double chance) {
  return std::clamp(100 * chance, 1.0, 99.0);
}

std::string ChanceSentence(const api::State& state, const api::Line& line) {
  const double chance = api::ChanceOf(line.score, state.Players());
  return absl::StrFormat("%s's chance is about %.0f%%.", state.Mover().name,
                         EstimatedPercent(chance));
}

std::string Effort(double seconds, uint64_t nodes) {
  constexpr double kMillion = 1e6;
  const double millions = static_cast<double>(nodes) / kMillion;
  return absl::StrFormat(
      "%.2f s, %s", seconds,
      millions < 1 ? base::Counted(static_cast<int>(nodes), "position")
                   : absl::StrFormat("%.1f million positions", millions));
}

}  // namespace vierer::cli
