// What happens to a diagram on its way to the reader.

#pragma once

#include <string>

#include "formats/picture/image.h"
#include "train/picture/dice.h"
#include "train/picture/scene.h"

namespace vierer::train {

// Each at random: scaling, a scanner or a camera, and compression.
void Distort(Scene& scene, Dice& dice);

// The bytes of a file.
std::string Jpeg(const picture::Image& image, int quality);

}  // namespace vierer::train
