#include "train/picture/painter.h"

#include <gd.h>
#include <gdfontg.h>
#include <gdfontl.h>
#include <gdfontmb.h>
#include <gdfonts.h>
#include <gdfontt.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include "formats/picture/lattice.h"

namespace vierer::train {
namespace {

constexpr double kWholeTurn = 2 * std::numbers::pi;

const gdFont& GlyphsOf(BitmapFont font) {
  return *std::array{gdFontGetTiny, gdFontGetSmall, gdFontGetMediumBold,
                     gdFontGetLarge, gdFontGetGiant}[font.number]();
}

cairo_t* NewCanvas(int width, int height) {
  cairo_surface_t* surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  cairo_t* cairo = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cairo;
}

}  // namespace

Font Font::AnySans(Dice& dice) {
  return {dice.OneOf({"DejaVu Sans", "Liberation Sans", "Roboto", "Open Sans"}),
          dice.Chance(0.45)};
}

Font Font::Any(Dice& dice) {
  if (dice.Chance(0.7)) return AnySans(dice);
  return {dice.OneOf({"DejaVu Serif", "Liberation Serif", "DejaVu Sans Mono",
                      "Liberation Mono"}),
          dice.Chance(0.4)};
}

int BitmapFont::Width() const { return GlyphsOf(*this).w; }
int BitmapFont::Height() const { return GlyphsOf(*this).h; }

Path Hexagon(double radius, Xy centre) {
  Path path;
  for (int i = 0; i < 6; ++i)
    path.push_back(centre + picture::Corner(i, radius));
  return path;
}

Path Rectangle(Xy corner, Xy opposite) {
  return {corner,
          {opposite.real(), corner.imag()},
          opposite,
          {corner.real(), opposite.imag()}};
}

Painter::Painter(int width, int height, Colour paper)
    : cairo_(NewCanvas(width, height), cairo_destroy) {
  Use(paper);
  cairo_paint(cairo_.get());
}

void Painter::Place(Xy origin, double scale) {
  cairo_identity_matrix(cairo_.get());
  cairo_translate(cairo_.get(), origin.real(), origin.imag());
  cairo_scale(cairo_.get(), scale, scale);
}

void Painter::Smooth(bool is_smooth) {
  cairo_set_antialias(cairo_.get(),
                      is_smooth ? CAIRO_ANTIALIAS_GRAY : CAIRO_ANTIALIAS_NONE);
}

void Painter::Disc(Xy centre, double radius, Colour colour) {
  Use(colour);
  cairo_arc(cairo_.get(), centre.real(), centre.imag(), radius, 0, kWholeTurn);
  cairo_fill(cairo_.get());
}

void Painter::Ring(Xy centre, double radius, double width, Colour colour) {
  Use(colour);
  cairo_set_line_width(cairo_.get(), width);
  cairo_arc(cairo_.get(), centre.real(), centre.imag(), radius, 0, kWholeTurn);
  cairo_stroke(cairo_.get());
}

void Painter::Glow(Xy centre, double radius, Xy focus, Colour inner,
                   Colour outer) {
  cairo_pattern_t* glow = cairo_pattern_create_radial(
      focus.real(), focus.imag(), 0, centre.real(), centre.imag(), radius);
  for (const auto& [at, c] : {std::pair(0.3, inner), std::pair(1.0, outer)}) {
    cairo_pattern_add_color_stop_rgba(glow, at, c.red, c.green, c.blue,
                                      c.alpha);
  }
  cairo_set_source(cairo_.get(), glow);
  cairo_arc(cairo_.get(), centre.real(), centre.imag(), radius, 0, kWholeTurn);
  cairo_fill(cairo_.get());
  cairo_pattern_destroy(glow);
}

void Painter::Line(const Path& path, double width, Colour colour, double dash) {
  Use(colour);
  cairo_set_line_width(cairo_.get(), width);
  cairo_set_dash(cairo_.get(), &dash, dash > 0 ? 1 : 0, 0);
  Trace(path);
  cairo_stroke(cairo_.get());
  cairo_set_dash(cairo_.get(), nullptr, 0, 0);
}

void Painter::Outline(Path path, double width, Colour colour, double dash) {
  path.insert(path.end(), {path[0], path[1]});
  Line(path, width, colour, dash);
}

void Painter::Fill(const Path& path, Colour colour) {
  Use(colour);
  Trace(path);
  cairo_fill(cairo_.get());
}

// As outlines, so that a text looks alike at any size.
void Painter::Text(Xy centre, double size, const std::string& text, Font font,
                   Colour colour) {
  constexpr double kSizeOfOutlines = 64;
  constexpr double kBaseline = 0.36;
  cairo_t* cairo = cairo_.get();
  Use(colour);
  cairo_save(cairo);
  cairo_translate(cairo, centre.real(), centre.imag() + (kBaseline * size));
  cairo_scale(cairo, size / kSizeOfOutlines, size / kSizeOfOutlines);
  cairo_select_font_face(
      cairo, font.family, CAIRO_FONT_SLANT_NORMAL,
      font.is_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cairo, kSizeOfOutlines);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo, options);
  cairo_font_options_destroy(options);
  cairo_text_extents_t extents;
  cairo_text_extents(cairo, text.c_str(), &extents);
  cairo_move_to(cairo, -extents.x_advance / 2, 0);
  cairo_text_path(cairo, text.c_str());
  cairo_fill(cairo);
  cairo_restore(cairo);
}

void Painter::Text(int x, int y, const std::string& text, BitmapFont font) {
  const gdFont& glyphs = GlyphsOf(font);
  Use(kBlackInk);
  for (const char letter : text) {
    const char* dots =
        glyphs.data + ((letter - glyphs.offset) * glyphs.w * glyphs.h);
    for (int i = 0; i < glyphs.w * glyphs.h; ++i) {
      const int row = i / glyphs.w;
      if (dots[i] != 0)
        cairo_rectangle(cairo_.get(), x + (i % glyphs.w), y + row, 1, 1);
    }
    x += glyphs.w;
  }
  cairo_fill(cairo_.get());
}

picture::Image Painter::Pixels() const {
  cairo_surface_t* surface = cairo_get_target(cairo_.get());
  cairo_surface_flush(surface);
  picture::Image image(cairo_image_surface_get_width(surface),
                       cairo_image_surface_get_height(surface));
  const auto* words =
      reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(surface));
  for (size_t i = 0; i < image.bytes.size(); i += 3, ++words) {
    image.bytes[i] = *words >> 16;
    image.bytes[i + 1] = *words >> 8;
    image.bytes[i + 2] = *words;
  }
  return image;
}

void Painter::Use(Colour colour) {
  cairo_set_source_rgba(cairo_.get(), colour.red, colour.green, colour.blue,
                        colour.alpha);
}

void Painter::Trace(const Path& path) {
  for (const Xy point : path) {
    cairo_line_to(cairo_.get(), point.real(), point.imag());
  }
}

}  // namespace vierer::train
