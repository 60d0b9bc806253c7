// Cuts the networks' training samples from generated scenes.

#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace vierer::train {

// For each model of models.py, by its name, its samples as bytes. A sample has
// its labels as floats, and then its pixels.
std::map<std::string, std::string> ReaderSamples(int scenes, uint64_t seed);

}  // namespace vierer::train
