#include "search/gipf/levels.h"

#include <array>

namespace vierer::gipf {
namespace {

// clang-format off
constexpr auto kAnchors = std::to_array<search::Weakness>({
    // sight, temperature, depth, nodes, simulations
    {0, 1500,   1,     200,     32},
    {1, 1500,   1,     200,     48},
    {2, 1500,   1,     200,     64},
    {2,  120,   1,     200,    128},
    {2,   36,   1,     200,    256},
    {2,   30,   2,     200,    512},
    {2,    0,   2,     200,  1'000},
    {2,    0,   8,     650,  2'000},
    {2,    0, 120,   2'800,  4'000},
    {2,    0, 120,  16'000,  8'000},
    {2,    0, 120, 100'000, 16'000},
});

// `./dev bench elo-gipf` measures these, and prints better ones.
constexpr std::array kPoints = {
    0.00, 0.50, 1.00, 1.50, 2.00, 2.50, 2.80, 3.10, 3.50, 3.90,
    4.25, 4.60, 5.00, 5.40, 5.80, 6.40, 6.90, 7.30, 7.65, 8.00,
    8.35, 8.70, 9.05};
// clang-format on

constexpr search::Ladder kLadder = {
    .anchors = kAnchors,
    .points = kPoints,
    .levels = {400, 950, 1550, 2100, 2700, 3100, 3650, 4200, 4750}};
static_assert(kLadder.Scale().max <= search::kMaxElo);

}  // namespace

const search::Ladder& Levels() { return kLadder; }

}  // namespace vierer::gipf
