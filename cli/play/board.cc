#include "cli/play/board.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "base/words.h"
#include "cli/output/move_text.h"

namespace vierer::cli::play {
namespace {

// In the same place, a later mark replaces an earlier one.
enum class Mark : uint8_t { kPath, kTaken, kPushed, kNew, kLine };

struct MarkStyle {
  char left = ' ';
  char right = ' ';
  absl::string_view style = "";  // The parameters of a terminal's SGR sequence.
  absl::string_view legend = "";
};

MarkStyle StyleOf(Mark mark) {
  constexpr std::array kStyles = {
      MarkStyle{.style = "1;32"},
      MarkStyle{.style = "1;31", .legend = "x taken"},
      MarkStyle{
          .left = '(', .right = ')', .style = "4", .legend = "( ) pushed on"},
      MarkStyle{.left = '[', .right = ']', .style = "7", .legend = "[ ] new"},
      MarkStyle{
          .left = '*', .right = '*', .style = "7", .legend = "* * the line"}};
  return kStyles[static_cast<int>(mark)];
}

std::map<std::string, Mark> MarksOf(const api::Effects& effects) {
  std::map<std::string, Mark> marks;
  for (const std::string& place : effects.path) marks[place] = Mark::kPath;
  for (const api::Piece& piece : effects.taken_before) {
    marks[piece.place] = Mark::kTaken;
  }
  for (const api::Shift& shift : effects.shifted) {
    marks[shift.to] = Mark::kPushed;
  }
  if (!effects.path.empty()) marks[effects.path.back()] = Mark::kNew;
  for (const api::Piece& piece : effects.taken_after) {
    marks[piece.place] = Mark::kTaken;
  }
  for (const std::string& place : effects.winning_line) {
    marks[place] = Mark::kLine;
  }
  return marks;
}

std::string Styled(const api::Stroke& stroke, absl::string_view style) {
  // Yellow, cyan, magenta, green, blue and red, and then the same again.
  constexpr std::array kSeatStyles = {"1;33", "1;36", "1;35",
                                      "1;32", "1;34", "1;31"};
  std::vector<absl::string_view> styles;
  if (stroke.owner) {
    styles.emplace_back(kSeatStyles[*stroke.owner % kSeatStyles.size()]);
  }
  if (!style.empty()) styles.push_back(style);
  if (styles.empty()) return stroke.text;
  return absl::StrCat("\x1b[", absl::StrJoin(styles, ";"), "m", stroke.text,
                      "\x1b[0m");
}

// Without the words beside the board, or the blanks before them.
std::vector<api::Stroke> WithoutCaptions(
    const std::vector<api::Stroke>& strokes) {
  std::vector<api::Stroke> kept;
  for (const api::Stroke& stroke : strokes) {
    const bool is_blank = absl::StripAsciiWhitespace(stroke.text).empty();
    if (is_blank || !stroke.place.empty()) {
      kept.push_back(stroke);
    } else if (!kept.empty() && kept.back().text.ends_with(' ')) {
      kept.pop_back();
    }
  }
  return kept;
}

// How many columns to the right a stone has come to rest.
int SlideOf(const api::Effects& effects) {
  const auto column = [](const std::string& place) {
    return base::ParseCount(place.substr(0, place.find(','))).value_or(0);
  };
  return column(effects.path.back()) - column(effects.path.front());
}

}  // namespace

std::string Draw(const std::vector<api::Stroke>& strokes,
                 const api::Effects& last, bool colour) {
  const std::map<std::string, Mark> marks = MarksOf(last);
  std::set<Mark, std::greater<>> shown;
  std::string text;
  // Marks replace the blanks beside a piece, so that nothing moves.
  bool skip_blank = false;
  for (api::Stroke stroke : strokes) {
    if (std::exchange(skip_blank, false) && stroke.text.starts_with(' ')) {
      stroke.text.erase(0, 1);
    }
    MarkStyle mark_style;
    if (const auto marked = marks.find(stroke.place); marked != marks.end()) {
      mark_style = StyleOf(marked->second);
      shown.insert(marked->second);
      if (marked->second == Mark::kTaken) stroke.text = "x";
    }
    if (mark_style.left != ' ' && text.ends_with(' '))
      text.back() = mark_style.left;
    text += colour ? Styled(stroke, mark_style.style) : stroke.text;
    skip_blank = mark_style.right != ' ';
    if (skip_blank) text += mark_style.right;
  }
  shown.erase(Mark::kPath);
  // A new piece alone needs no legend.
  if (shown.empty() || shown == decltype(shown){Mark::kNew}) return text;
  for (const Mark mark : shown)
    absl::StrAppend(&text, "  ", StyleOf(mark).legend, " ");
  text.back() = '\n';
  return text;
}

std::string DrawPushed(const api::State& before, const api::Turn& turn,
                       bool colour) {
  // The captions would describe the end of the turn.
  std::vector<api::Stroke> strokes =
      WithoutCaptions(api::Strokes(*After(before, turn.move)));
  api::Effects effects = turn.effects;
  for (const api::Piece& piece : std::exchange(effects.taken_after, {})) {
    const auto stroke =
        std::ranges::find(strokes, piece.place, &api::Stroke::place);
    if (stroke == strokes.end()) continue;
    stroke->text = piece.letter;
    for (int seat = 0; seat < before.Players(); ++seat) {
      if (absl::EqualsIgnoreCase(before.SeatAt(seat).letter, piece.letter)) {
        stroke->owner = seat;
      }
    }
  }
  return Draw(strokes, effects, colour);
}

std::string PiecesText(const std::vector<api::Piece>& pieces) {
  std::map<std::string, std::vector<std::string>, std::greater<>> by_letter;
  for (const api::Piece& piece : pieces) {
    by_letter[piece.letter].push_back(piece.place);
  }
  std::vector<std::string> groups;
  groups.reserve(by_letter.size());
  for (const auto& [letter, places] : by_letter) {
    groups.push_back(absl::StrCat(letter, " on ", absl::StrJoin(places, ", ")));
  }
  return absl::StrJoin(groups, " and ");
}

std::string TurnText(const api::Move& move, const api::Effects& effects) {
  std::string text = "plays " + move.name;
  if (const int slide = IsColumn(move) ? SlideOf(effects) : 0; slide != 0) {
    absl::StrAppend(&text, ", and the stone slides to column ",
                    base::ParseCount(move.name).value_or(0) + slide);
  }
  if (!effects.taken_before.empty()) {
    absl::StrAppend(&text, ", first taking ", PiecesText(effects.taken_before));
  }
  if (!effects.taken_after.empty()) {
    absl::StrAppend(&text, ", and takes ", PiecesText(effects.taken_after));
  }
  return text + ".";
}

}  // namespace vierer::cli::play
