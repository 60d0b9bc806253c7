// The playing searches for GIPF.

#pragma once

#include <vector>

#include "engine/gipf/position.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/gipf/eval/network/file.h"
#include "search/table/table_store.h"

namespace vierer::gipf {

// With a null network, it uses the handwritten evaluation.
search::Analysis<Position> Analyse(
    const Position& position, const search::Job<Position>& job,
    search::TableStore& store,
    const network::Network& network = network::BuiltIn());

// `history` ends with the position to search.
search::Past<Position> PastOf(const std::vector<Position>& history);

// How many more turns the mover is likely to have, for time management.
int TurnsExpected(const Position& position);

}  // namespace vierer::gipf
