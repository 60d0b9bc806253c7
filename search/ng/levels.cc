#include "search/ng/levels.h"

#include <array>

namespace vierer::ng {
namespace {

// clang-format off
constexpr auto kAnchors = std::to_array<search::Weakness>({
    // sight, temperature, depth, nodes, simulations
    {1, 1500,   1,     200,     32},
    {2, 1500,   1,     200,     64},
    {2,  300,   1,     200,    128},
    {2,  185,   2,     200,    256},
    {2,   85,   2,     200,    512},
    {2,   58,   3,     200,  1'000},
    {2,    0,   3,     130,  2'000},
    {2,    0,   3,     900,  4'000},
    {2,    0,   3,   7'000,  8'000},
    {2,    0,   3, 300'000, 16'000},
});

// `./dev bench elo-ng elo-connect4` measures these, and prints better ones.
constexpr std::array kPoints = {
    0.00, 0.87, 1.87, 2.75, 3.72, 4.78, 6.38, 8.50};
constexpr std::array kConnectFourPoints = {
    0.00, 0.80, 1.56, 2.30, 3.04, 4.10, 6.00, 9.00};
// clang-format on

constexpr search::Ladder kLadder = {
    .anchors = kAnchors,
    .points = kPoints,
    .levels = {400, 600, 830, 1060, 1250, 1410, 1550, 1670, 1770}};
static_assert(kLadder.Scale().max <= search::kMaxElo);

constexpr search::Ladder kConnectFourLadder = {.anchors = kAnchors,
                                               .points = kConnectFourPoints,
                                               .levels = kLadder.levels};
static_assert(kConnectFourLadder.Scale().max == kLadder.Scale().max);

}  // namespace

const search::Ladder& Levels() { return kLadder; }

const search::Ladder& ConnectFourLevels() { return kConnectFourLadder; }

}  // namespace vierer::ng
