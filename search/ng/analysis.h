// The playing searches for 4Gewinnt-NG, each board in the fastest
// representation that it fits.

#pragma once

#include "engine/ng/bits.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/ng/eval/network.h"
#include "search/table/table_store.h"

namespace vierer::ng {

// True for two players on a board of up to 128 bits.
bool IsRatedByNetwork(const Position& position);

search::Analysis<Cell> Analyse(const Position& position,
                               const search::Job<Cell>& job,
                               search::TableStore& store,
                               const Network& network = Network::BuiltIn());

// The one that Method::kAuto stands for.
search::Method StrongerMethod(const Position& position);

search::Past<Cell> PastOf(const Record& record);

// How many more turns the mover is likely to have, for time management.
int TurnsExpected(const Position& position);

}  // namespace vierer::ng
