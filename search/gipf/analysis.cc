#include "search/gipf/analysis.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "engine/gipf/draws.h"
#include "engine/gipf/movegen/bits.h"
#include "search/gipf/eval/guide.h"
#include "search/gipf/eval/network_guide.h"
#include "search/gipf/levels.h"
#include "search/play/analyser.h"

namespace vierer::gipf {
namespace {

// In the reserve and on the board, where a GIPF piece counts as two.
int PiecesOf(const Position& position, Player player) {
  const Bits own = position.PiecesOf(player);
  return Count(own) + Count(own & position.gipfs) + position.ReserveOf(player);
}

int MaterialOf(const Position& position, Player player) {
  return PiecesOf(position, player) - PiecesOf(position, 1 - player);
}

}  // namespace

search::Analysis<Position> Analyse(const Position& position,
                                   const search::Job<Position>& job,
                                   search::TableStore& store,
                                   const network::Network& network) {
  const search::GameDefaults<Position> defaults = {search::Method::kAlphaBeta,
                                                   Levels(), MaterialOf};
  // Where rows of GIPF pieces give thousands of moves, each thread holds about
  // 2 MB of them outside the table.
  constexpr int kCostOfComposed = 1024;
  constexpr int kMaxThreadsIfComposed = 8;
  search::Job<Position> bounded = job;
  if (job.limits.threads > kMaxThreadsIfComposed &&
      Guide::Cost(position) > kCostOfComposed) {
    bounded.limits.threads = kMaxThreadsIfComposed;
  }
  if (!network)
    return search::Analyse<Guide>(position, std::move(bounded), defaults,
                                  store);
  return search::Analyse(position, std::move(bounded), defaults, store,
                         NetworkGuide(*network));
}

search::Past<Position> PastOf(const std::vector<Position>& history) {
  search::Past<Position> past;
  // If a game has gone past the turn limit, the limit no longer applies.
  if (history.size() <= kTurnsToDraw) past.longest = kTurnsToDraw;
  for (size_t turn = 1; turn < history.size(); ++turn) {
    past.keys.push_back(Guide::Key(history[turn - 1]));
    past.moves.push_back(history[turn]);
  }
  return past;
}

// Games go on until a player has lost about six pieces.
int TurnsExpected(const Position& position) {
  const int fewest =
      std::min(PiecesOf(position, kWhite), PiecesOf(position, kBlack));
  return std::clamp((3 * fewest) - 24, 10, 30);
}

}  // namespace vierer::gipf
