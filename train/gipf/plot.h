// A picture of a run: the losses and the Elo, by generation.

#ifndef VIERER_TRAIN_GIPF_PLOT_H_
#define VIERER_TRAIN_GIPF_PLOT_H_

#include <string>
#include <vector>

#include "train/gipf/report.h"

namespace vierer::train {

// As SVG. Requires at least one report.
std::string Plot(const std::vector<Report>& reports);

}  // namespace vierer::train

#endif  // VIERER_TRAIN_GIPF_PLOT_H_
