// Diagrams for print, and the shapes that they are made of.

#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "engine/goal.h"

namespace vierer::svg {

struct Diagram {
  double width = 0;
  double height = 0;
  std::string body;  // SVG elements, from (0, 0) to that size.
  std::string title;
  std::string caption;
  std::string author = {};
};

inline constexpr char kInk[] = "#24262b";

// Centred on the point. `text` may hold any bytes.
std::string Text(double x, double y, double size, absl::string_view text,
                 absl::string_view colour = kInk);
// In a font of fixed width, with its blanks. It begins at the point.
std::string CodeLine(double x, double y, double size, absl::string_view text,
                     bool is_bold);
std::string Disc(double x, double y, double radius, absl::string_view fill,
                 absl::string_view edge = "none", double edge_width = 3);
// `path` is SVG's path data. Its lines have round ends.
std::string Lines(absl::string_view path, absl::string_view colour,
                  double width);
std::string Area(absl::string_view path, absl::string_view fill);

// "White to move", and "White to move and win in 3".
std::string TaskOf(absl::string_view mover, const std::optional<Goal>& goal);

}  // namespace vierer::svg
