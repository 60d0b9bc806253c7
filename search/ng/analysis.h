// The playing searches for 4Gewinnt-NG, each board in the fastest
// representation that it fits.

#pragma once

#include "engine/ng/bits.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/ng/eval/network/file.h"
#include "search/table/table_store.h"

namespace vierer::ng {

// True for two players on a board of up to 128 bits and 29 rows.
bool IsRatedByNetwork(const Position& position);

// Without a network, it takes the built-in one where it needs any.
search::Analysis<Cell> Analyse(const Position& position,
                               const search::Job<Cell>& job,
                               search::TableStore& store,
                               const network::Network& network = nullptr);

// The one that Method::kAuto stands for.
search::Method StrongerMethod(const Position& position);

search::Past<Cell> PastOf(const Record& record);

// How many more turns the mover is likely to have, for time management.
int TurnsExpected(const Position& position);

}  // namespace vierer::ng
