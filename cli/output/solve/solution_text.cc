#include "cli/output/solve/solution_text.h"

#include <cstddef>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analysis/mail_line.h"
#include "base/language.h"
#include "base/words.h"
#include "cli/output/move_text.h"
#include "cli/output/phrases.h"
#include "engine/goal.h"

namespace vierer::cli {
namespace {

using api::Conclusion;

std::string InMoves(int count) { return base::Counted(count, "move"); }

// In rounds, which are numbered unless the moves are numbers themselves.
std::string MainLine(const api::State& state,
                     const std::vector<api::Move>& line) {
  const std::vector<std::string> moves = InLine(state, line);
  std::vector<std::string> rounds;
  for (size_t ply = 0; ply < moves.size(); ++ply) {
    if (ply % state.Players() != 0) {
      absl::StrAppend(&rounds.back(), " ", moves[ply]);
    } else if (IsColumn(line.front())) {
      rounds.push_back(moves[ply]);
    } else {
      rounds.push_back(absl::StrCat(rounds.size() + 1, ". ", moves[ply]));
    }
  }
  return Wrapped(absl::StrCat("Main line", LineLegend(line.front()), ": "),
                 rounds, "  ");
}

// " in 3 moves", if the length is known.
std::string HowSoon(const api::Solution& solution) {
  return solution.HasExactLength() ? " in " + InMoves(solution.moves) : "";
}

std::string Loses(const std::string& mover, const api::Solution& solution) {
  if (solution.HasExactLength() && solution.moves == 0) {
    return mover + " loses: every move does so at once";
  }
  return absl::StrCat(mover, " loses: the opponent wins", HowSoon(solution));
}

std::string Verdict(const api::State& state, const api::Solution& solution) {
  const std::string mover = state.Mover().name;
  switch (solution.Conclude()) {
    case Conclusion::kWin:
      return absl::StrCat(
          mover, " wins", HowSoon(solution),
          state.Players() > 2 ? ", against all the others together" : "");
    case Conclusion::kLoss:
      return Loses(mover, solution);
    case Conclusion::kHolds:
      return absl::StrCat(
          mover, " can survive the opponent's next ",
          solution.Length() == 1 ? "move" : InMoves(solution.Length()));
    case Conclusion::kCaptures:
      return absl::StrCat(mover, " captures a GIPF piece, or wins, in ",
                          InMoves(solution.Length()));
    default:
      return "The game is a draw";
  }
}

std::string KeysLine(const api::Solution& solution, api::Keys keys) {
  const char* label = solution.keys.size() == 1 ? "Key" : "Keys";
  if (keys == api::Keys::kOne) label = "A key, maybe one of several";
  const bool holds_out = solution.Conclude() == Conclusion::kLoss &&
                         solution.HasExactLength() && solution.moves > 0;
  return absl::StrCat(label, holds_out ? ", holding out longest: " : ": ",
                      Phrase(solution.keys, solution.keys_omitted), "\n");
}

std::string CookedLine(const Goal& goal, const api::Solution& solution) {
  std::vector<std::string> faults;
  if (solution.Succeeds() && solution.Length() < goal.moves) {
    faults.push_back(absl::StrCat("its goal allows ",
                                  InMoves(goal.moves.value_or(0)), ", but ",
                                  solution.Length(), " will do"));
  }
  if (solution.keys.size() > 1) {
    faults.push_back(absl::StrCat(
        "it has ", solution.keys.size() + solution.keys_omitted, " keys"));
  }
  return absl::StrCat(
      "The problem is cooked: ", absl::StrJoin(faults, ", and "), ".\n");
}

std::string WithKeys(const api::State& state, const analysis::Query& query,
                     const analysis::Report& report) {
  const api::Solution& solution = report.solution;
  std::string text = Verdict(state, solution);
  if (solution.score) absl::StrAppend(&text, " (score ", *solution.score, ")");
  text += ".\n";
  if (!solution.keys.empty()) text += KeysLine(solution, query.keys);
  if (!solution.line.empty()) text += MainLine(state, solution.line);
  const Goal goal = query.goal.value_or(Goal());
  if (report.cooked == true) text += CookedLine(goal, solution);
  if (solution.IsComplete()) return text;
  return text + (goal.aim == Aim::kOnlyDefence
                     ? "Stopped early: a longer search may leave fewer keys.\n"
                     : "Stopped early: there may be more keys, and the line "
                       "may be cut short.\n");
}

// Why the solver has given up on `question`, and what to do about it.
std::string StopLine(const api::Solution& solution,
                     const std::string& question) {
  if (solution.stop == api::Stop::kDepthLimit) {
    return "The solver looks no further than that.\n";
  }
  return solution.stop == api::Stop::kInterrupted
             ? absl::StrCat("Interrupted", question, ".\n")
             : absl::StrCat("Time ran out", question,
                            ". To search further, give more --time.\n");
}

std::string NoDefence(const api::State& state, const api::Solution& solution) {
  return solution.stop == api::Stop::kNoWin
             ? Loses(state.Mover().name, solution) + ".\n"
             : StopLine(solution, " before a defence was proved");
}

std::string NoWin(const api::State& state, const api::Solution& solution) {
  const std::string mover = state.Mover().name;
  const char* const success = solution.other_aim ? "capture" : "win";
  const int ruled_out = solution.Length();
  const std::string proved = absl::StrCat(
      mover, " has no forced ", success, " within ", InMoves(ruled_out), ".\n");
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
                        ruled_out + 1, ".\n");
  }
  if (solution.result.IsExact()) {
    return absl::StrCat(
        mover, solution.result == api::Result::kWin ? " wins" : " loses",
        " against best play.\n",
        StopLine(solution, " on the question of how soon"));
  }
  return (ruled_out > 0 ? proved : "") +
         StopLine(solution, " before the result was known");
}

std::string BestLines(const api::State& state, const api::Line& best) {
  constexpr size_t kWidth = 60;
  const api::Move& move = best.moves.front();
  return absl::StrCat("Best move, not proved: ", Phrase(move), ". ",
                      ChanceSentence(state, best), "\nIts line",
                      LineLegend(move), ": ",
                      ShortLine(state, best.moves, kWidth), "\n");
}

}  // namespace

std::string SolutionText(const api::State& state, const analysis::Query& query,
                         const analysis::Report& report) {
  if (const std::optional<api::Ending> ending = state.End()) {
    return EndingSentence(*ending) + "\n";
  }
  const api::Solution& solution = report.solution;
  if (solution.HasAnswer()) return WithKeys(state, query, report);
  const bool defends = IsDefensive(query.goal.value_or(Goal()).aim);
  return (defends ? NoDefence(state, solution) : NoWin(state, solution)) +
         (report.best ? BestLines(state, *report.best) : "");
}

std::string LineToMail(const std::string& title, const api::State& state,
                       const analysis::Report& report) {
  // Of the output, only errors and the end of a game are translated.
  const base::Language language =
      state.End() ? base::UserLanguage() : base::Language::kEnglish;
  return absl::StrCat(title, ": ", analysis::MailLine(state, report, language));
}

}  // namespace vierer::cli
