// Draws shapes and text into an image, by Cairo.

#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <vector>

#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "train/picture/colour.h"
#include "train/picture/dice.h"

namespace vierer::train {

using picture::Xy;
using Path = std::vector<Xy>;

struct Font {
  static Font Any(Dice& dice);
  static Font AnySans(Dice& dice);

  const char* family = "DejaVu Sans";
  bool is_bold = false;
};

// One of the five fonts of the GD library, from the smallest.
struct BitmapFont {
  int Width() const;
  int Height() const;

  int number;
};

Path Hexagon(double radius, Xy centre = 0);
Path Rectangle(Xy corner, Xy opposite);

class Painter {
 public:
  Painter(int width, int height, Colour paper);

  // From now on, (0, 0) is that pixel, and a length of 1 is so many pixels.
  void Place(Xy origin, double scale);
  // If false, a pixel is either in a shape or not.
  void Smooth(bool is_smooth);

  void Disc(Xy centre, double radius, Colour colour);
  void Ring(Xy centre, double radius, double width, Colour colour);
  // A disc that has `inner` at `focus`, and `outer` at its edge.
  void Glow(Xy centre, double radius, Xy focus, Colour inner, Colour outer);
  // Dashed, if `dash` is more than 0.
  void Line(const Path& path, double width, Colour colour, double dash = 0);
  void Outline(Path path, double width, Colour colour, double dash = 0);
  void Fill(const Path& path, Colour colour);
  void Text(Xy centre, double size, const std::string& text, Font font,
            Colour colour);
  // In pixels, from the top left.
  void Text(int x, int y, const std::string& text, BitmapFont font);

  picture::Image Pixels() const;

 private:
  void Use(Colour colour);
  void Trace(const Path& path);

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

}  // namespace vierer::train
