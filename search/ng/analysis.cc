#include "search/ng/analysis.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/ng/bits.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/analyser.h"
#include "search/analysis.h"
#include "search/ng/expanse.h"
#include "search/ng/expanse_guide.h"
#include "search/ng/field.h"
#include "search/ng/field_guide.h"
#include "search/ng/keys.h"
#include "search/root.h"
#include "search/table_store.h"

namespace vierer::ng {
namespace {

template <typename Shape>
search::Analysis<Cell> AnalyseField(const Position& position,
                                    const search::Job<Cell>& job,
                                    search::TableStore& store) {
  const Setting<Shape> setting(position.GetBoard());
  return search::Analyse<FieldGuide<Shape>>(
      Field<Shape>(setting, position), job, StrongerMethod(position), store);
}

}  // namespace

search::Analysis<Cell> Analyse(const Position& position,
                               const search::Job<Cell>& job,
                               search::TableStore& store) {
  const int cells = position.Dimensions().Cells();
  if (position.Players() > kMostFieldPlayers ||
      cells > Frame<TwoWords>::kBits) {
    return search::Analyse<ExpanseGuide>(Expanse(position), job,
                                         StrongerMethod(position), store);
  }
  return cells <= Frame<OneWord>::kBits
             ? AnalyseField<OneWordShaped>(position, job, store)
             : AnalyseField<TwoWordShaped>(position, job, store);
}

// As docs/strength.md has measured it.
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

// The first half of a game decides it, and the rest is soon seen to its end.
int TurnsExpected(const Position& position) {
  const Size size = position.Dimensions();
  const int free = (size.width * size.height) - position.Stones();
  return std::clamp(free / (2 * position.Players()), 3, 30);
}

}  // namespace vierer::ng
