#include "search/gipf/levels.h"

#include <array>

namespace vierer::gipf {
namespace {

// clang-format off
constexpr auto kAnchors = std::to_array<search::Weakness>({
    // sight, temperature, depth, nodes, simulations
    {0,    1500,   1,     200,     32},
    {1,    1500,   1,     200,     40},
    {1.6,  1500,   1,     200,     48},
    {1.85, 1000,   1,     200,     56},
    {2,     400,   1,     200,     64},
    {2,     120,   1,     200,    128},
    {2,      36,   1,     200,    256},
    {2,      30,   2,     200,    512},
    {2,       0,   2.5,   200,  1'000},
    {2,       0,   8,     650,  2'000},
    {2,       0, 120,   2'800,  4'000},
    {2,       0, 120,  16'000,  8'000},
    {2,       0, 120, 100'000, 16'000},
});

// `./dev bench elo-gipf` measures these, and prints better ones.
constexpr std::array kPoints = {
    0.00, 0.62, 1.40, 2.40, 3.40, 4.30, 4.95, 5.55, 6.30, 6.80,
    7.30, 7.90, 8.55, 8.98, 9.27, 9.55, 9.85, 10.13, 10.40, 10.67,
    10.98};
// clang-format on

constexpr search::Ladder kLadder = {
    .anchors = kAnchors,
    .points = kPoints,
    .levels = {400, 850, 1350, 1850, 2300, 2600, 3050, 3700, 4400}};
static_assert(kLadder.Scale().max <= search::kMaxElo);

}  // namespace

const search::Ladder& Levels() { return kLadder; }

}  // namespace vierer::gipf
