// Divides the time or the nodes of one move between the presearch and the
// solver; see hand_over.h.

#pragma once

#include <cstdint>
#include <optional>

#include "search/analysis.h"
#include "search/limits.h"

namespace vierer::search {

// Further limits for one part of a search.
struct PhaseLimits {
  std::optional<Clock::time_point> deadline = std::nullopt;
  std::optional<uint64_t> nodes = std::nullopt;

  void Tighten(Limits& limits, std::optional<uint64_t>& max_nodes) const;
};

struct Schedule {
  PhaseLimits presearch;
  PhaseLimits solver;
};

// The schedule starts now. Nothing if the limits are too tight for a solver
// that needs `effort` nodes.
std::optional<Schedule> ScheduleFor(const Request& request,
                                    const Limits& limits, double effort);

}  // namespace vierer::search
