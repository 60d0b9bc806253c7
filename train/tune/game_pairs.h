// Quick games between two settings of a search's parameters.

#pragma once

#include <cstdint>

#include "search/analysis.h"
#include "search/common/guide.h"

namespace vierer::train {

// For each move. Only the time shows what a setting costs, and only the nodes
// make a run repeatable.
struct Effort {
  double milliseconds = 3;
  int nodes = 0;  // Unless it is 0, it counts in place of the time.
};

struct Pairing {
  search::Tuning first;
  search::Tuning second;
  Effort effort = {};
  uint64_t seed = 0;  // It decides the opening.
};

// Two games from one opening, with the sides swapped. The result is from -1 if
// `first` loses both to 1 if it wins both.
double PlayGipfPair(const Pairing& pairing, search::Method method);
double PlayNgPair(const Pairing& pairing, search::Method method);

}  // namespace vierer::train
