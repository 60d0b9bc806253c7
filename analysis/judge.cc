#include "analysis/judge.h"

#include <algorithm>
#include <memory>

#include "absl/strings/str_cat.h"
#include "base/words.h"

namespace vierer::analysis {
namespace {

// More turns than any game that must end has left.
constexpr int kAllTurns = 1 << 16;

struct Attempt {
  std::optional<bool> wins;  // Nothing if a limit came first.
  std::optional<api::Move> defence = std::nullopt;
};

// `after` is the position after the attacker's move. `more` is the number of
// turns that the attacker has left.
Attempt TryToWin(const api::State& after, const api::Seat& attacker, int more,
                 const api::Limits& limits, api::Searcher& searcher) {
  if (const std::optional<api::Ending> ending = after.End()) {
    return {ending->winner && ending->winner->index == attacker.index};
  }
  if (after.Mover().index == attacker.index) {  // A game for one.
    const api::Conclusion result =
        searcher
            .Solve(after, {.max_moves = more, .keys = api::Keys::kNone}, limits)
            .Conclude();
    if (result == api::Conclusion::kUnknown) return {};
    return {result == api::Conclusion::kWin};
  }
  const api::Refutation refutation =
      searcher.Refute(after, attacker, more, limits);
  if (!refutation.decided) return {};
  return {!refutation.defence, refutation.defence};
}

// For a move that wins in `moves`, and no sooner.
Ruling RankWin(const api::State& state, const Submission& submission, int moves,
               const api::Limits& limits, api::Searcher& searcher) {
  if (submission.is_reached) {
    return moves == submission.shortest ? Ruling::kKey : Ruling::kSlower;
  }
  const api::Conclusion sooner =
      searcher
          .Solve(state, {.max_moves = moves - 1, .keys = api::Keys::kNone},
                 limits)
          .Conclude();
  if (sooner == api::Conclusion::kUnknown) return Ruling::kUnknown;
  return sooner == api::Conclusion::kWin ? Ruling::kSlower : Ruling::kKey;
}

}  // namespace

Judgement Judge(const api::State& state, const Submission& submission,
                const api::Limits& limits, api::Searcher& searcher) {
  const std::unique_ptr<api::State> after = After(state, submission.move);
  const auto attempt_in = [&](int moves) {
    return TryToWin(*after, state.Mover(), moves - 1, limits, searcher);
  };
  if (submission.longest == 0 && !submission.to_the_end)
    return {Ruling::kNoWin};
  Judgement judgement;
  const int first =
      std::clamp(submission.shortest, 1, std::max(submission.longest, 1));
  for (int moves = first; moves <= submission.longest || submission.to_the_end;
       ++moves) {
    if (moves == submission.longest + 1) {
      // One question may settle all further lengths.
      const Attempt ever = attempt_in(kAllTurns);
      if (!ever.wins) break;
      if (!*ever.wins) {
        return {Ruling::kNoWin, judgement.moves, /*never=*/true, ever.defence};
      }
      judgement.ruling = Ruling::kUnknown;
    }
    const Attempt attempt = attempt_in(moves);
    if (!attempt.wins) break;
    if (*attempt.wins) {
      const Ruling rank = RankWin(state, submission, moves, limits, searcher);
      if (rank == Ruling::kKey) return {rank, moves};
      if (rank == Ruling::kUnknown) break;
      return {rank, moves, /*never=*/false, judgement.defence};
    }
    judgement.moves = moves;
    judgement.defence = attempt.defence;
    if (moves <= submission.longest) judgement.ruling = Ruling::kNoWin;
    if (after->End()) return {Ruling::kNoWin, moves, /*never=*/true};
  }
  return judgement;
}

std::string Sentence(const std::string& move, const Judgement& judgement) {
  const auto& [ruling, moves, never, defence] = judgement;
  const std::string length = base::Counted(moves, "move");
  if (ruling == Ruling::kKey) {
    return absl::StrCat(move, " is a key: it wins in ", length, ".");
  }
  if (ruling == Ruling::kSlower) {
    return absl::StrCat(move, " is a slower win: it takes ", length,
                        defence ? ", against " + defence->name : "", ".");
  }
  const char* const effect =
      ruling == Ruling::kNoWin ? " refutes it" : " holds that long";
  const std::string no_win =
      absl::StrCat("no win", never ? "" : " within " + length,
                   defence ? ": " + defence->name + effect : "");
  if (ruling == Ruling::kNoWin) return absl::StrCat(move, " is ", no_win, ".");
  return absl::StrCat(move, " is not judged; give more --time.",
                      moves > 0 ? " It is " + no_win + "." : "");
}

}  // namespace vierer::analysis
