#include "formats/svg.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "base/printable.h"

namespace vierer::svg {
namespace {

// Every diagram is scaled to fit a square of this side, whatever its board.
constexpr double kSide = 1000;
constexpr double kMargin = 40;
constexpr double kHeading = 90;

std::string Escaped(absl::string_view text) {
  return absl::StrReplaceAll(base::Printable(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

// In smaller letters if it is long.
std::string Heading(double y, double size, absl::string_view text) {
  constexpr double kLetterWidth = 0.6;
  if (text.empty()) return "";
  const double fitting = kSide / (kLetterWidth * text.size());
  return Text(kSide / 2, y + (kHeading / 2), std::min(size, fitting), text);
}

// Returns its height.
double Place(const Diagram& diagram, double left, double top,
             std::string& text) {
  const double scale = kSide / std::max({diagram.width, diagram.height, 1.0});
  const double above = diagram.title.empty() ? 0 : kHeading;
  const double below = above + (diagram.height * scale);
  absl::SubstituteAndAppend(
      &text,
      "<g transform='translate($0 $1)'>\n$2"
      "<g transform='translate($3 $4) scale($5)'>\n$6</g>\n$7</g>\n",
      left, top, Heading(0, 48, diagram.title),
      (kSide - (diagram.width * scale)) / 2, above, scale, diagram.body,
      Heading(below, 36, diagram.caption));
  return below + kHeading;
}

}  // namespace

std::string Text(double x, double y, double size, absl::string_view text,
                 absl::string_view colour) {
  constexpr double kBaseline = 0.35;
  return absl::Substitute(
      "<text x='$0' y='$1' font-size='$2' fill='$3'>$4</text>\n", x,
      y + (kBaseline * size), size, colour, Escaped(text));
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

std::string TaskOf(absl::string_view mover, std::optional<int> goal) {
  return absl::StrCat(mover, " to move",
                      goal ? absl::StrCat(" and win in ", *goal) : "");
}

std::string Document(const std::vector<Diagram>& diagrams) {
  constexpr double kMillimetres = 0.09;  // Two fit across a page.
  const size_t columns = diagrams.size() > 1 ? 2 : 1;
  std::string body;
  double top = kMargin;
  double bottom = kMargin;
  for (size_t i = 0; i < diagrams.size(); ++i) {
    if (i % columns == 0) top = bottom;
    const double left = kMargin + ((i % columns) * (kSide + kMargin));
    bottom =
        std::max(bottom, top + Place(diagrams[i], left, top, body) + kMargin);
  }
  const double width = kMargin + (columns * (kSide + kMargin));
  return absl::Substitute(
      "<svg xmlns='http://www.w3.org/2000/svg' width='$0mm' height='$1mm' "
      "viewBox='0 0 $2 $3' font-family='sans-serif' text-anchor='middle'>\n"
      "<rect width='$2' height='$3' fill='#ffffff'/>\n$4</svg>\n",
      width * kMillimetres, bottom * kMillimetres, width, bottom, body);
}

}  // namespace vierer::svg
