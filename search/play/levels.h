// Play below full strength. Each game has one continuous path of settings, from
// its weakest play up. An Elo is a point on that path, and so is each level.
// docs/contributors/levels.md has the method.

#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"
#include "search/analysis.h"

namespace vierer::search {

// How the engine plays at one point of the path. A depth or a sight of 1.25
// means 2 in a quarter of the moves, and 1 in the others.
struct Weakness {
  // The request with these limits. Its method must not be kAuto.
  Request Limit(Request request) const;
  // The sight for the move that has this seed.
  int SightFor(uint64_t seed) const;
  // The index of the line to play. `scores` are best first, and `gains` are
  // those of VisibleGain() for the same lines. Only the best line and those
  // with the highest gain can be chosen.
  size_t Choose(absl::Span<const Score> scores, absl::Span<const int> gains,
                uint64_t seed) const;

  // The plies within which a random choice overlooks no capture and no loss: 1
  // is the move itself, and 2 is the reply too.
  double sight = 2;
  // A score that is higher by this multiplies a move's chance to be played by
  // e. With 0, the best move is played.
  double temperature = 0;
  double depth = kMaxDepth;  // Of alpha-beta, if the temperature is above 0.
  double nodes = 1;          // Of alpha-beta otherwise.
  double simulations = 1;    // Of MCTS.
};

inline constexpr int kEloStep = 200;

// The strengths of one game.
struct Ladder {
  // The settings for the request's Elo, or else for its level.
  Weakness For(const Request& request) const;
  // The settings at a point of the path: 2.5 is halfway from the anchor with
  // index 2 to the next.
  Weakness At(double point) const;

  constexpr EloScale Scale() const {
    return {.max = kMinElo + (kEloStep * (static_cast<int>(points.size()) - 1)),
            .levels = levels};
  }

  absl::Span<const Weakness> anchors;  // From the weakest up.
  // The calibration: the point for kMinElo, and for each kEloStep above it.
  absl::Span<const double> points;
  LevelElos levels = {};
};

}  // namespace vierer::search
