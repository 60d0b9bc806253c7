#include "analysis/mail_line.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/message.h"
#include "engine/goal.h"

namespace vierer::analysis {
namespace {

using api::Conclusion;
using base::Message;

// Empty if the length is not known.
Message HowSoon(const api::Solution& solution) {
  return solution.HasExactLength() ? Message("in-moves", solution.moves)
                                   : Message();
}

Message RuledOut(const api::State& state, const api::Solution& solution) {
  const Message mover = state.Mover().Named();
  if (solution.other_aim && IsDefensive(solution.other_aim->aim)) {
    return Message("mail-no-defence", mover, HowSoon(solution));
  }
  const bool never = solution.result.upper < api::Result::kWin;
  const Message within =
      never ? Message() : Message("within-moves", solution.Length());
  return solution.other_aim ? Message("mail-no-capture", mover, within)
                            : Message("mail-no-win", mover, within);
}

Message Summary(const api::State& state, const Report& report,
                base::Language language) {
  if (const std::optional<api::Ending> ending = state.End()) {
    return Message("over-in-summary", ending->reason);
  }
  const api::Solution& solution = report.solution;
  const Conclusion conclusion = solution.Conclude();
  if (conclusion == Conclusion::kNone) return RuledOut(state, solution);
  if (report.best) {
    return Message("mail-not-proved",
                   AllNames(report.best->moves.front(), language));
  }
  const std::string keys =
      Alternatives(solution.keys, solution.keys_omitted, language);
  const Message best = keys.empty() ? Message() : Message("mail-best", keys);
  if (conclusion == Conclusion::kDraw) return Message("mail-draw", best);
  if (conclusion == Conclusion::kLoss) {
    return Message("mail-loss", HowSoon(solution), best);
  }
  if (!keys.empty() && conclusion == Conclusion::kHolds &&
      !solution.IsComplete()) {
    return Message("mail-unfinished", keys, solution.Length());
  }
  if (!keys.empty()) return Message::Verbatim(keys);
  if (conclusion == Conclusion::kWin) {
    return Message("mail-win", HowSoon(solution));
  }
  return conclusion == Conclusion::kHolds
             ? Message("mail-holds", solution.Length())
             : Message("mail-captures", Message("in-moves", solution.Length()));
}

}  // namespace

std::string AllNames(const api::Move& move, base::Language language) {
  if (move.other_names.empty()) return move.name;
  std::vector<std::string> names = move.other_names;
  if (names.size() > kMaxOtherNames) {
    names.resize(kMaxOtherNames);
    names.push_back(base::Text(
        Message("more", move.other_names.size() - kMaxOtherNames), language));
  }
  return absl::StrCat(move.name, " (= ", absl::StrJoin(names, " = "), ")");
}

std::string Alternatives(const std::vector<api::Move>& moves, size_t omitted,
                         base::Language language) {
  // Every column of any board fits.
  constexpr size_t kMaxCharacters = 2000;
  std::string text;
  const auto add = [&](const std::string& more) {
    text =
        text.empty() ? more : base::Text(Message("or", text, more), language);
  };
  for (const api::Move& move : moves) {
    if (text.size() > kMaxCharacters) {
      ++omitted;
    } else {
      add(AllNames(move, language));
    }
  }
  if (omitted > 0)
    add(base::Text(Message("too-many-to-list", omitted), language));
  return text;
}

std::string MailLine(const api::State& state, const Report& report,
                     base::Language language) {
  return base::Text(Summary(state, report, language), language);
}

}  // namespace vierer::analysis
