#include "match/outcome.h"

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "base/words.h"

namespace vierer::match {

Outcome Outcome::Forfeited(Forfeit forfeit, int seats) {
  Outcome outcome;
  if (seats == 2) outcome.winner = 1 - forfeit.seat;
  outcome.forfeit = std::move(forfeit);
  return outcome;
}

std::string Outcome::Text() const {
  if (forfeit) {
    return absl::StrCat(NameOf(forfeit->reason), " ", forfeit->seat + 1, " ",
                        forfeit->cause);
  }
  return winner ? absl::StrCat("win ", *winner + 1) : "draw";
}

std::optional<Outcome> Outcome::Parse(absl::string_view written, int seats) {
  if (written == "draw") return Outcome();
  const std::vector<std::string> words =
      absl::StrSplit(written, absl::MaxSplits(' ', 2));
  if (words.size() < 2) return std::nullopt;
  const int seat = base::ParseCount(words[1]).value_or(0) - 1;
  if (seat < 0 || seat >= seats) return std::nullopt;
  if (words[0] == "win" && words.size() == 2) return Outcome{.winner = seat};
  for (size_t i = 0; i < kForfeitReasonNames.size() && words.size() == 3; ++i) {
    if (words[0] != kForfeitReasonNames[i]) continue;
    return Forfeited({.seat = seat,
                      .reason = static_cast<ForfeitReason>(i),
                      .cause = words[2]},
                     seats);
  }
  return std::nullopt;
}

}  // namespace vierer::match
