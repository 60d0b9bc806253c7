#include "api/naming.h"

#include <string>
#include <vector>

#include "api/game.h"
#include "engine/game.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/bits.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"

namespace vierer::api {

std::vector<Move> Named(const gipf::Position& position,
                        const std::vector<gipf::Position>& moves) {
  return ToApi(gipf::NameMoves(position, moves));
}

std::vector<Move> Named(const ng::Position& position,
                        const std::vector<ng::Cell>& moves) {
  std::vector<Move> named;
  for (const ng::Cell move : moves) {
    Move& added = named.emplace_back();
    added.name = added.compact = Name(position, move);
    added.position = ng::PositionString(After<ng::Ng>(position, move));
    for (int column = position.ColumnFor(move) + 1;
         column < position.Dimensions().width; ++column) {
      if (position.Landing(column) != move) continue;
      added.other_names.push_back(ng::ColumnName(position.GetLabels(), column));
    }
  }
  return named;
}

std::vector<Move> ToApi(const std::vector<gipf::NamedMove>& named) {
  std::vector<Move> moves;
  moves.reserve(named.size());
  for (const gipf::NamedMove& move : named) {
    moves.push_back({.name = move.names.front(),
                     .other_names = {move.names.begin() + 1, move.names.end()},
                     .position = gipf::PositionString(move.move),
                     .compact = move.compact});
  }
  return moves;
}

std::string Name(const ng::Position& position, ng::Cell move) {
  return ng::ColumnName(position.GetLabels(), position.ColumnFor(move));
}

}  // namespace vierer::api
