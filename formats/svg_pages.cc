#include "formats/svg_pages.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "absl/strings/substitute.h"
#include "base/printable.h"
#include "base/words.h"

namespace vierer::svg {
namespace {

// Every diagram is scaled to fit a square of this side, whatever its board.
constexpr double kSide = 1000;
constexpr double kMargin = 40;
constexpr double kHeading = 90;
constexpr double kByline = 50;

constexpr double kMillimetres = 0.09;  // Of one unit. Two fit across a page.
constexpr double kPageWidth = 210 / kMillimetres;
constexpr double kPageHeight = 297 / kMillimetres;
constexpr double kPageMargin = 200;

// In smaller letters if it is long.
std::string Heading(double y, double size, absl::string_view text) {
  constexpr double kLetterWidth = 0.6;
  if (text.empty()) return "";
  return Text(kSide / 2, y,
              std::min(size, kSide / (kLetterWidth * text.size())), text);
}

// Returns its height.
double Place(const Diagram& diagram, double left, double top,
             std::string& text) {
  const double scale = kSide / std::max({diagram.width, diagram.height, 1.0});
  const double title = diagram.title.empty() ? 0 : kHeading;
  const double above = title + (diagram.author.empty() ? 0 : kByline);
  const double below = above + (diagram.height * scale);
  absl::SubstituteAndAppend(
      &text,
      "<g transform='translate($0 $1)'>\n$2$3"
      "<g transform='translate($4 $5) scale($6)'>\n$7</g>\n$8</g>\n",
      left, top, Heading(kHeading / 2, 48, diagram.title),
      Heading(title + (kByline / 3), 32, diagram.author),
      (kSide - (diagram.width * scale)) / 2, above, scale, diagram.body,
      Heading(below + (kHeading / 2), 36, diagram.caption));
  return below + kHeading;
}

std::string Framed(double width, double height, absl::string_view body) {
  return absl::Substitute(
      "<svg xmlns='http://www.w3.org/2000/svg' width='$0mm' height='$1mm' "
      "viewBox='0 0 $2 $3' font-family='sans-serif' text-anchor='middle'>\n"
      "<rect width='$2' height='$3' fill='#ffffff'/>\n$4</svg>\n",
      width * kMillimetres, height * kMillimetres, width, height, body);
}

std::vector<std::string> Numbered(std::vector<std::string> bodies) {
  for (size_t i = 0; i < bodies.size() && bodies.size() > 1; ++i) {
    bodies[i] += Text(kPageWidth / 2, kPageHeight - (0.7 * kPageMargin), 32,
                      absl::StrCat(i + 1, " / ", bodies.size()));
  }
  return bodies;
}

std::vector<std::string> BodiesOf(const std::vector<Diagram>& diagrams) {
  constexpr double kGap = 2 * kMargin;
  constexpr double kRow = (kPageHeight / 2) - kPageMargin;
  std::vector<std::string> bodies;
  for (size_t i = 0; i < diagrams.size(); ++i) {
    if (i % 4 == 0) bodies.emplace_back();
    const double left = ((kPageWidth - kGap) / 2) - kSide;
    Place(diagrams[i], left + (i % 2 == 0 ? 0 : kSide + kGap),
          kPageMargin + (i % 4 < 2 ? 0 : kRow), bodies.back());
  }
  return Numbered(bodies);
}

std::vector<std::string> AsPages(std::vector<std::string> bodies) {
  for (std::string& body : bodies) body = Framed(kPageWidth, kPageHeight, body);
  return bodies;
}

// A line that is too long is broken, at a blank if it has one.
std::vector<std::string> RowsOf(absl::string_view text) {
  constexpr size_t kWidth = 84;
  constexpr size_t kIndent = 12;
  std::vector<std::string> rows;
  for (const absl::string_view raw :
       absl::StrSplit(absl::StripSuffix(text, "\n"), '\n')) {
    std::string line = base::Printable(raw);
    while (line.size() > kWidth) {
      absl::string_view row = base::Truncated(line, kWidth);
      if (const size_t blank = row.rfind(' ');
          blank != row.npos && blank > kWidth / 2) {
        row = row.substr(0, blank);
      }
      rows.emplace_back(row);
      line.replace(0, row.size(), kIndent, ' ');
    }
    rows.push_back(line);
  }
  return rows;
}

}  // namespace

std::string Document(const std::vector<Diagram>& diagrams) {
  std::string body;
  if (diagrams.size() == 1) {
    const double height = Place(diagrams.front(), kMargin, kMargin, body);
    return Framed(kSide + (2 * kMargin), height + (2 * kMargin), body);
  }
  double top = 0;
  for (const std::string& page : BodiesOf(diagrams)) {
    absl::SubstituteAndAppend(
        &body, "<g transform='translate(0 $0)'>\n$1</g>\n", top, page);
    top += kPageHeight;
  }
  return Framed(kPageWidth, top, body);
}

std::vector<std::string> Pages(const std::vector<Diagram>& diagrams) {
  return AsPages(BodiesOf(diagrams));
}

std::vector<std::string> Pages(const std::vector<Section>& sections) {
  constexpr double kRowHeight = 48;
  constexpr auto kRows =
      static_cast<size_t>((kPageHeight - (2 * kPageMargin)) / kRowHeight);
  std::vector<std::string> bodies;
  size_t row = kRows;
  for (const Section& section : sections) {
    std::vector<std::string> rows = RowsOf(section.heading);
    const size_t bold = rows.size();
    for (const std::string& each : RowsOf(section.text)) rows.push_back(each);
    // Of a section longer than a page, the first rows should stay together.
    constexpr size_t kFirstRows = 6;
    if (row + (rows.size() > kRows ? kFirstRows : rows.size()) > kRows) {
      row = kRows;
    }
    for (size_t i = 0; i < rows.size(); ++i) {
      if (row >= kRows) {
        bodies.emplace_back();
        row = 0;
      }
      bodies.back() += CodeLine(kPageMargin, kPageMargin + (++row * kRowHeight),
                                38, rows[i], /*is_bold=*/i < bold);
    }
    row += 2;
  }
  return AsPages(Numbered(bodies));
}

}  // namespace vierer::svg
