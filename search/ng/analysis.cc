#include "search/ng/analysis.h"

#include <algorithm>
#include <cstdint>

#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/common/guide.h"
#include "search/ng/eval/hash_keys.h"
#include "search/ng/eval/large_board_guide.h"
#include "search/ng/eval/large_board_state.h"
#include "search/ng/eval/network_guide.h"
#include "search/ng/eval/small_board_guide.h"
#include "search/ng/eval/small_board_state.h"
#include "search/ng/levels.h"
#include "search/play/analyser.h"

namespace vierer::ng {
namespace {

bool FitsSmallBoard(const Position& position) {
  return position.Players() <= kMaxSmallBoardPlayers &&
         position.Dimensions().Cells() <= Frame<TwoWords>::kBits;
}

const search::Ladder& LevelsFor(const Position& position) {
  return IsConnectFour(position) ? ConnectFourLevels() : Levels();
}

template <typename Shape>
search::Analysis<Cell> AnalyseSmallBoard(const Position& position,
                                         const search::Job<Cell>& job,
                                         search::TableStore& store) {
  static_assert(search::Guide<SmallBoardGuide<Shape>>);
  const BoardMasks<Shape> masks(position.GetBoard());
  return search::Analyse<SmallBoardGuide<Shape>>(
      SmallBoardState<Shape>(masks, position), job,
      {StrongerMethod(position), LevelsFor(position)}, store);
}

}  // namespace

bool IsRatedByNetwork(const Position& position) {
  return position.Players() == 2 && FitsSmallBoard(position) &&
         position.Dimensions().height <= kMaxHeightInLanes;
}

search::Analysis<Cell> Analyse(const Position& position,
                               const search::Job<Cell>& job,
                               search::TableStore& store,
                               const network::Network& network) {
  if (!FitsSmallBoard(position)) {
    return search::Analyse<LargeBoardGuide>(
        LargeBoardState(position), job,
        {StrongerMethod(position), LevelsFor(position)}, store);
  }
  if (IsRatedByNetwork(position)) {
    const BoardMasks<TwoWordShaped> masks(position.GetBoard());
    return search::Analyse(
        network::State(masks, position), job,
        {StrongerMethod(position), LevelsFor(position)}, store,
        NetworkGuide(*(network ? network : network::BuiltIn())));
  }
  return position.Dimensions().Cells() <= Frame<OneWord>::kBits
             ? AnalyseSmallBoard<OneWordShaped>(position, job, store)
             : AnalyseSmallBoard<TwoWordShaped>(position, job, store);
}

// The measurements are in docs/contributors/strength.md.
search::Method StrongerMethod(const Position& position) {
  return position.Players() > 2 ? search::Method::kMcts
                                : search::Method::kAlphaBeta;
}

search::Past<Cell> PastOf(const Record& record) {
  search::Past<Cell> past = {.moves = record.landings, .keys = {}};
  uint64_t key = KeyOf(record.start);
  for (const Cell move : past.moves) {
    past.keys.push_back(key);
    key ^= KeyOfStone(move, OwnerOf(record.now.StoneAt(move)));
  }
  return past;
}

// The first half of a game decides it, and the rest is solved quickly.
int TurnsExpected(const Position& position) {
  const Size size = position.Dimensions();
  const int free = (size.width * size.height) - position.Stones();
  return std::clamp(free / (2 * position.Players()), 3, 30);
}

}  // namespace vierer::ng
