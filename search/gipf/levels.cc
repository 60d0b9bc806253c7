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
    0.00, 0.62, 1.52, 2.41, 3.41, 4.20, 4.93, 5.59, 6.27, 6.77,
    7.13, 7.58, 8.20, 8.76, 9.12, 9.43, 9.70, 10.00, 10.28, 10.57,
    10.90};
// clang-format on

constexpr search::Ladder kLadder = {
    .anchors = kAnchors,
    .points = kPoints,
    .levels = {400, 850, 1350, 1850, 2300, 2600, 3050, 3700, 4400}};
static_assert(kLadder.Scale().max <= search::kMaxElo);

}  // namespace

const search::Ladder& Levels() { return kLadder; }

}  // namespace vierer::gipf
