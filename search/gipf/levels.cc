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
    {2,       0,   2,     200,  1'000},
    {2,       0,   2,     650,  2'000},
    {2,       0,   2,   2'800,  4'000},
    {2,       0,   2,  16'000,  8'000},
});

// `./dev bench elo-gipf` measures these, and prints better ones.
constexpr std::array kPoints = {
    0.00, 0.57, 1.50, 2.26, 3.10, 3.80, 4.46, 5.12, 5.69, 6.23,
    6.66, 6.98, 7.55, 8.27, 8.61, 8.94, 9.23, 9.52, 9.83, 10.10,
    10.36};
// clang-format on

constexpr search::Ladder kLadder = {
    .anchors = kAnchors,
    .points = kPoints,
    .levels = {400, 850, 1350, 1850, 2300, 2600, 3050, 3700, 4400}};
static_assert(kLadder.Scale().max <= search::kMaxElo);

}  // namespace

const search::Ladder& Levels() { return kLadder; }

}  // namespace vierer::gipf
