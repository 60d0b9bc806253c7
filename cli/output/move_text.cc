#include "cli/output/move_text.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "analysis/mail_line.h"
#include "base/words.h"

namespace vierer::cli {

bool IsColumn(const api::Move& move) {
  return base::ParseCount(move.name).has_value();
}

std::string Phrase(const api::Move& move) { return Phrase(std::vector{move}); }

std::string Phrase(const std::vector<api::Move>& moves, size_t omitted) {
  return (IsColumn(moves.front()) ? "column " : "") +
         analysis::Alternatives(moves, omitted);
}

std::string Subject(const api::Move& move) {
  return IsColumn(move) ? "Column " + analysis::AllNames(move) : move.name;
}

std::string InLine(const api::Seat& mover, const api::Move& move) {
  if (!IsColumn(move)) return move.name;
  return absl::StrCat(absl::StripPrefix(mover.name, "Player "), ":", move.name);
}

std::vector<std::string> InLine(const api::State& state,
                                const std::vector<api::Move>& line) {
  std::vector<std::string> texts;
  texts.reserve(line.size());
  int seat = state.Mover().index;
  for (const api::Move& move : line) {
    texts.push_back(InLine(state.SeatAt(seat), move));
    seat = (seat + 1) % state.Players();
  }
  return texts;
}

std::string LineLegend(const api::Move& move) {
  return IsColumn(move) ? " (player:column)" : "";
}

std::string ShortLine(const api::State& state,
                      const std::vector<api::Move>& line, size_t width) {
  std::string text;
  for (const std::string& move : InLine(state, line)) {
    if (text.empty()) {
      text = move;
    } else if (text.size() + move.size() + sizeof(" ...") > width) {
      return text + " ...";
    } else {
      absl::StrAppend(&text, " ", move);
    }
  }
  return text;
}

std::string Wrapped(const std::string& head,
                    const std::vector<std::string>& parts,
                    const std::string& gap) {
  constexpr size_t kWidth = 79;
  constexpr size_t kDeepestIndent = 32;
  std::string text = head;
  size_t line_start = 0;
  for (const std::string& part : parts) {
    if (&part == parts.data()) {
      text += part;
    } else if (text.size() - line_start + gap.size() + part.size() > kWidth) {
      absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(gap), "\n");
      line_start = text.size();
      text += std::string(std::min(head.size(), kDeepestIndent), ' ') + part;
    } else {
      absl::StrAppend(&text, gap, part);
    }
  }
  return text + "\n";
}

}  // namespace vierer::cli
