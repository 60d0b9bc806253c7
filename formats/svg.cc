#include "formats/svg.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "base/printable.h"

namespace vierer::svg {
namespace {

std::string Escaped(absl::string_view text) {
  return absl::StrReplaceAll(base::Printable(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

}  // namespace

std::string Text(double x, double y, double size, absl::string_view text,
                 absl::string_view colour) {
  constexpr double kBaseline = 0.35;
  return absl::Substitute(
      "<text x='$0' y='$1' font-size='$2' fill='$3'>$4</text>\n", x,
      y + (kBaseline * size), size, colour, Escaped(text));
}

std::string CodeLine(double x, double y, double size, absl::string_view text,
                     bool is_bold) {
  if (text.empty()) return "";
  return absl::Substitute(
      "<text x='$0' y='$1' font-size='$2' fill='$3' font-family='monospace' "
      "font-weight='$4' text-anchor='start' xml:space='preserve'>$5</text>\n",
      x, y, size, kInk, is_bold ? "bold" : "normal", Escaped(text));
}

std::string Disc(double x, double y, double radius, absl::string_view fill,
                 absl::string_view edge, double edge_width) {
  return absl::Substitute(
      "<circle cx='$0' cy='$1' r='$2' fill='$3' stroke='$4' "
      "stroke-width='$5'/>\n",
      x, y, radius, fill, edge, edge_width);
}

std::string Lines(absl::string_view path, absl::string_view colour,
                  double width) {
  if (path.empty()) return "";
  return absl::Substitute(
      "<path d='$0' fill='none' stroke='$1' stroke-width='$2' "
      "stroke-linecap='round' stroke-linejoin='round'/>\n",
      path, colour, width);
}

std::string Area(absl::string_view path, absl::string_view fill) {
  if (path.empty()) return "";
  return absl::Substitute("<path d='$0' fill='$1'/>\n", path, fill);
}

std::string TaskOf(absl::string_view mover, const std::optional<Goal>& goal) {
  if (!goal) return absl::StrCat(mover, " to move");
  const bool is_noun =
      goal->aim == Aim::kBestMove || goal->aim == Aim::kOnlyDefence;
  return absl::StrCat(mover, is_noun ? " to move: find the " : " to move and ",
                      GoalText(*goal),
                      goal->aim != Aim::kSurvive ? ""
                      : goal->moves == 1         ? " move"
                                                 : " moves");
}

}  // namespace vierer::svg
