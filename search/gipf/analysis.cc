#include "search/gipf/analysis.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/gipf/bits.h"
#include "engine/gipf/draws.h"
#include "engine/gipf/position.h"
#include "search/analyser.h"
#include "search/analysis.h"
#include "search/gipf/guide.h"
#include "search/gipf/network/file.h"
#include "search/gipf/network_guide.h"
#include "search/root.h"
#include "search/table_store.h"

namespace vierer::gipf {

search::Analysis<Position> Analyse(const Position& position,
                                   const search::Job<Position>& job,
                                   search::TableStore& store,
                                   const network::Network& network) {
  constexpr auto kStronger = search::Method::kAlphaBeta;
  if (!network) return search::Analyse<Guide>(position, job, kStronger, store);
  return search::Analyse(position, job, kStronger, store,
                         NetworkGuide(*network));
}

search::Past<Position> PastOf(const std::vector<Position>& history) {
  search::Past<Position> past;
  // A game that has gone on past its last turn is no longer held to it.
  if (history.size() <= kTurnsToDraw) past.longest = kTurnsToDraw;
  for (size_t turn = 1; turn < history.size(); ++turn) {
    past.keys.push_back(Guide::Key(history[turn - 1]));
    past.moves.push_back(history[turn]);
  }
  return past;
}

// Games go on until a player has lost about six pieces.
int TurnsExpected(const Position& position) {
  const auto pieces = [](const Position& p) {
    return Count(p.mine) + Count(p.mine & p.gipfs) + p.my_reserve;
  };
  const int fewest = std::min(pieces(position), pieces(Passed(position)));
  return std::clamp((3 * fewest) - 24, 10, 30);
}

}  // namespace vierer::gipf
