#include "cli/output/phrases.h"

#include <cstddef>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/types/span.h"
#include "api/views.h"
#include "base/language.h"
#include "base/message.h"
#include "base/words.h"
#include "protocol/json.h"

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

std::string AllNames(const api::Move& move) {
  if (move.other_names.empty()) return move.name;
  const absl::Span<const std::string> shown =
      absl::MakeSpan(move.other_names).subspan(0, protocol::kMaxOtherNames);
  const size_t more = move.other_names.size() - shown.size();
  return absl::StrCat(move.name, " (= ", absl::StrJoin(shown, " = "),
                      more > 0 ? absl::StrCat(" = ", more, " more") : "", ")");
}

std::string EndingSentence(const api::Ending& ending) {
  return base::UserText(
      ending.winner ? base::Message("has-won", ending.winner->Named(),
                                    ending.reason, ending.advice)
                    : base::Message("is-drawn", ending.reason, ending.advice));
}

std::string ScoreText(const api::Line& line) {
  const api::Score& score = line.score;
  if (line.proved && !score.mate) return "draw";
  if (!score.mate) return absl::StrFormat("%+.2f", score.cp / 100.0);
  if (*score.mate == 0) return "loss";
  return absl::StrCat(*score.mate > 0 ? "win in " : "loss in ",
                      line.exact ? "" : "at most ", std::abs(*score.mate));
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
