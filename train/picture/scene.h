// A generated picture, and the truth about it.

#pragma once

#include <cstdint>

#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "train/picture/board_drawing.h"
#include "train/picture/dice.h"
#include "train/picture/legends.h"

namespace vierer::train {

struct Scene {
  enum class Kind : uint8_t { kAnyStyle, kGf1, kOwn, kNoBoard };

  // Where the point is in the picture.
  Xy Pixel(Xy place) const { return frame(place + Bend(place.real())); }
  // How far the paper's curve moves what is that far right of the centre.
  Xy Bend(double x) const { return {0, bend * ((x * x / 16) - 0.3)}; }

  picture::Image image;
  Kind kind;
  // From board units to the picture, if the paper were flat.
  picture::Homography frame;
  double bend = 0;
  Spots pieces = {};
  // The same, but unclear where nobody could be sure.
  Spots visible = {};
  // They are shown in the kinds kGf1 and kOwn.
  Reserves reserves = {};
};

// As a program would draw it, with so many pixels between neighbouring points.
Scene DrawScene(Scene::Kind kind, double spacing, Dice& dice);

// Of any kind and size, and often worn by distortion.h.
Scene RandomScene(Dice& dice);

}  // namespace vierer::train
