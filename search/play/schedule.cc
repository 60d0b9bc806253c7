#include "search/play/schedule.h"

#include <algorithm>
#include <chrono>

namespace vierer::search {
namespace {

constexpr double kNodesPerSecond = 5e6;
// With fewer, setting the searches up would be most of the work.
constexpr double kMinNodes = 8'000;
constexpr double kMaxPresearchNodes = 100'000;
// In percent of the time or the nodes, from the start.
constexpr int kPresearchEnds = 15;
constexpr int kSolverEnds = 75;

// For a search without limits, as when it ponders. It may be stopped at any
// time, so the presearch gets as many nodes as the solver is expected to need,
// and the solver's nodes are limited too.
std::optional<Schedule> Unbounded(double effort) {
  constexpr double kNever = 1e12;
  if (effort > kNever) return std::nullopt;
  const auto nodes =
      static_cast<uint64_t>(std::max(effort, kMaxPresearchNodes));
  return Schedule{.presearch = {.nodes = nodes},
                  .solver = {.nodes = 30 * nodes}};
}

}  // namespace

void PhaseLimits::Tighten(Limits& limits,
                          std::optional<uint64_t>& max_nodes) const {
  if (deadline) {
    limits.deadline = std::min(*deadline, limits.deadline.value_or(*deadline));
  }
  if (nodes) max_nodes = std::min(*nodes, max_nodes.value_or(*nodes));
}

std::optional<Schedule> ScheduleFor(const Request& request,
                                    const Limits& limits, double effort) {
  const std::optional<Clock::time_point> end =
      request.optimum ? request.optimum : limits.deadline;
  if (!end && !request.nodes) return Unbounded(effort);

  const double needed = std::max(effort, kMinNodes);
  Schedule schedule = {.presearch = {.nodes = kMaxPresearchNodes},
                       .solver = {}};
  if (end) {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> time = *end - now;
    if (time.count() * kNodesPerSecond < needed) return std::nullopt;
    schedule.presearch.deadline = now + ((*end - now) / 100 * kPresearchEnds);
    schedule.solver.deadline = now + ((*end - now) / 100 * kSolverEnds);
  }
  if (const std::optional<uint64_t> nodes = request.nodes) {
    if (static_cast<double>(*nodes) < needed) return std::nullopt;
    schedule.presearch.nodes =
        std::min<uint64_t>(*nodes / 100 * kPresearchEnds, kMaxPresearchNodes);
    schedule.solver.nodes = *nodes / 100 * (kSolverEnds - kPresearchEnds);
  }
  return schedule;
}

}  // namespace vierer::search
