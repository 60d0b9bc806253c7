// Twins are first moves that a symmetry of the position turns into each other.
// Only one of them is searched, and all get its line and its score.

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/common/root.h"

namespace vierer::search {

// Gives the image of a move, at any ply.
template <typename Move>
using Symmetry = std::function<Move(const Move&)>;

template <Game G>
class TwinMoves {
 public:
  using Move = G::Move;

  // Leaves one of each set of twins among the job's moves.
  void Merge(const G::Position& position,
             const std::vector<Symmetry<Move>>& symmetries, Job<Move>& job) {
    if (symmetries.empty()) return;
    const std::vector<Move> moves =
        job.search_moves.empty() ? MovesOf<G>(position) : job.search_moves;
    if (moves.size() > kMaxCandidates) return;
    lines_ = job.request.lines;
    job.search_moves.clear();
    std::set<Move> left(moves.begin(), moves.end());
    for (const Move& move : moves) {
      if (left.erase(move) == 0) continue;
      job.search_moves.push_back(move);
      for (const Symmetry<Move>& symmetry : symmetries) {
        if (left.erase(symmetry(move)) > 0) twins_[move].push_back(symmetry);
      }
    }
  }

  // With the twins' lines, as many as the job had asked for.
  Analysis<Move> Unfolded(Analysis<Move> analysis) const {
    if (twins_.empty()) return analysis;
    for (const Line<Move>& line : std::exchange(analysis.lines, {})) {
      analysis.lines.push_back(line);
      const auto twins = twins_.find(line.moves.front());
      if (twins == twins_.end()) continue;
      for (const Symmetry<Move>& symmetry : twins->second) {
        std::vector<Move>& moves = analysis.lines.emplace_back(line).moves;
        std::ranges::transform(moves, moves.begin(), symmetry);
      }
    }
    analysis.lines.resize(std::min(analysis.lines.size(), lines_));
    return analysis;
  }

 private:
  size_t lines_ = 0;
  std::map<Move, std::vector<Symmetry<Move>>> twins_;
};

}  // namespace vierer::search
