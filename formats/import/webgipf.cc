// A game as webgipf writes it: "GWi3-h3 GKb6-c6 Wi4-h4 ... xf6,g6".
//
// A push names its player, W or K. A removal stands alone, and does not say
// whose it is. Every game starts on the empty board, so under basic and
// standard rules the first six pushes only set the pieces up.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/game.h"
#include "engine/gipf/effects.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"
#include "engine/gipf/parse/turn_text.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turn_reader.h"
#include "formats/gipf/problem_file.h"
#include "formats/gipf/syntax.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/lines.h"

namespace vierer::gipf {
namespace {

struct Action {
  absl::Status Located(const absl::Status& why) const {
    return base::AtLine(line,
                        base::At(base::Message("action", number, word), why));
  }
  bool IsRemoval() const { return taken != 0; }

  int64_t line = 0;
  size_t number = 0;
  std::string word;
  std::string text = {};  // In the contests' notation.
  std::optional<Player> pusher = std::nullopt;
  Bits taken = 0;
};

using Actions = std::span<const Action>;

// Sets `pusher` for a push, `taken` for a removal, and neither for a bad word.
void ParseAction(Action& action) {
  const std::string lower = absl::AsciiStrToLower(action.word);
  absl::string_view rest = lower;
  const bool gipf = absl::ConsumePrefix(&rest, "g");
  const bool white = absl::ConsumePrefix(&rest, "w");
  const bool pushes = white || absl::ConsumePrefix(&rest, "k");
  action.text = pushes ? absl::StrCat(gipf ? "G" : "", rest) : lower;
  const absl::StatusOr<TurnText> turn = ParseTurnText(action.text);
  if (!turn.ok() || !turn->after.lists.empty()) return;
  if (pushes && turn->push && turn->before.lists.empty()) {
    action.pusher = white ? kWhite : kBlack;
  } else if (!pushes && !turn->push) {
    action.taken = turn->before.listed;
  }
}

std::vector<Action> ActionsOf(const std::vector<text::Line>& lines) {
  std::vector<Action> actions;
  for (const text::Line& line : lines) {
    for (const std::string& word : SplitTurns(line.text)) {
      actions.push_back(
          {.line = line.number, .number = actions.size() + 1, .word = word});
      ParseAction(actions.back());
    }
  }
  return actions;
}

// Takes the six pushes off that set up the start of these rules, if they do.
bool TakeSetUp(Rules rules, Actions& actions) {
  constexpr size_t kPieces = 6;
  if (actions.size() < kPieces) return false;
  const Position start = StartPosition(rules);
  Bits filled = 0;
  for (const Action& action : actions.first(kPieces)) {
    if (!action.pusher) return false;
    const PushText push = ParseTurnText(action.text)->push.value_or(PushText());
    const Bits spot = push.towards.value_or(push.from).Mask();
    const bool is_gipf = push.piece == Piece::kGipf;
    if (is_gipf != (rules == Rules::kStandard)) return false;
    filled |= spot & start.PiecesOf(*action.pusher);
  }
  // A tournament game may open alike, and go on with GIPF pieces.
  const auto enters_gipf = [](const Action& action) {
    return action.text.starts_with("G");
  };
  if (filled != start.Occupied() ||
      (rules == Rules::kStandard &&
       std::ranges::any_of(actions.subspan(kPieces), enters_gipf))) {
    return false;
  }
  actions = actions.subspan(kPieces);
  return true;
}

size_t LeadingRemovals(Actions actions) {
  return std::ranges::find_if_not(actions, &Action::IsRemoval) -
         actions.begin();
}

absl::StatusOr<Steps> ReadAsOneTurn(const Position& position, Actions actions) {
  std::string turn;
  for (const Action& action : actions) {
    absl::StrAppend(&turn, turn.empty() ? "" : ";", action.text);
  }
  return ReadSteps(position, turn);
}

// Takes one turn off `actions`. Of the removals after the push, as many are the
// mover's as the rules allow; the rest open the next turn.
absl::StatusOr<Position> TakeTurn(const Position& position, Actions& actions) {
  constexpr size_t kMaxRows = 21;
  const size_t before = LeadingRemovals(actions);
  const size_t pushed = std::min(before + 1, actions.size());
  const Action& last = actions[pushed - 1];
  if (!last.pusher && !last.IsRemoval()) {
    return last.Located(base::Error("webgipf-bad-action"));
  }
  if (last.pusher.value_or(position.mover) != position.mover) {
    return last.Located(
        base::Error("webgipf-wrong-mover", PlayerMessage(position.mover)));
  }
  const size_t after =
      std::min(LeadingRemovals(actions.subspan(pushed)), kMaxRows);
  absl::Status error;
  for (size_t end = pushed + after; end >= pushed; --end) {
    const absl::StatusOr<Steps> steps =
        ReadAsOneTurn(position, actions.first(end));
    if (!steps.ok()) {
      const std::vector<base::Message> places =
          base::MessageOf(steps.status()).Places();
      const bool is_early = before > 0 && !places.empty() &&
                            places.front() == base::Message("before-push");
      error = actions[(is_early ? before : end) - 1].Located(steps.status());
    } else if (end > pushed || steps->taken_after == 0 || after == 0) {
      actions = actions.subspan(end);
      return steps->next;
    }
  }
  return error;
}

// The start, and the position after each turn. A tournament game that opens on
// the standard spots must be stated to be one.
absl::StatusOr<std::vector<Position>> ReadActions(Actions all,
                                                  bool is_tournament) {
  Actions actions = all;
  Rules rules = Rules::kTournament;
  if (!is_tournament && TakeSetUp(Rules::kStandard, actions)) {
    rules = Rules::kStandard;
  } else if (TakeSetUp(Rules::kBasic, actions)) {
    rules = Rules::kBasic;
  } else if (!all.empty() && !all.front().text.starts_with("G")) {
    return all.front().Located(base::Error("webgipf-bad-opening"));
  }
  std::vector<Position> history = {StartPosition(rules)};
  while (!actions.empty()) {
    VIERER_TRY_ASSIGN(const Position next, TakeTurn(history.back(), actions));
    history.push_back(next);
  }
  return history;
}

}  // namespace
}  // namespace vierer::gipf

namespace vierer::importers {

absl::Status TranslateWebgipf(text::Entry& entry) {
  const auto names_player = [](const text::Line& line) {
    return line.text.find_first_of("WKwk") != std::string::npos;
  };
  if (entry.HasBoard() || std::ranges::none_of(entry.turns, names_player))
    return absl::OkStatus();
  const std::vector<gipf::Action> actions = gipf::ActionsOf(entry.turns);
  if (actions.empty() || !actions.front().pusher) return absl::OkStatus();

  std::optional<gipf::Rules> stated;
  VIERER_TRY(entry.Assign(gipf::kRules, gipf::ParseRules, stated));
  VIERER_TRY_ASSIGN(
      const auto history,
      gipf::ReadActions(actions, stated == gipf::Rules::kTournament));
  const absl::string_view rules = gipf::RulesName(history.front().rules);
  if (stated && stated != history.front().rules) {
    return entry.Find(gipf::kRules)
        ->At(base::Error("webgipf-other-rules", rules));
  }
  const int64_t line = actions.front().line;
  entry.Set(gipf::kRules, line, rules);
  entry.turns = {{line, absl::StrJoin(gipf::TurnNames(history), " ")}};
  return absl::OkStatus();
}

}  // namespace vierer::importers
