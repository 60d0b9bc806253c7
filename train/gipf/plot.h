// A picture of a run: the losses and the Elo, by generation.

#pragma once

#include <string>
#include <vector>

#include "train/gipf/report.h"

namespace vierer::train {

// As SVG. Requires at least one report.
std::string Plot(const std::vector<Report>& reports);

}  // namespace vierer::train
