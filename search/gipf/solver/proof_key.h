// A GIPF question as a key of the proof table, with nothing left out.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/static_result.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {

// Two planes of 37 bits tell an empty spot, the two single pieces and a GIPF
// piece apart; 18 bits give the GIPF pieces' colours, and 5 each reserve.
//
// The mover's colour changes nothing, and tournament rules differ from standard
// ones only in who may still enter GIPF pieces.
inline search::ProofKey KeyOf(const Position& p, Role role) {
  const auto flag = [](bool on, int index) { return on ? Bit(index) : 0; };
  return {
      .low = Pack<kSpots>(p.mine | p.gipfs) | (Pack(p.mine, p.gipfs) << 37) |
             (Bits{p.my_reserve} << 55) | flag(p.i_enter, 60) |
             flag(p.they_enter, 61) | flag(role == Role::kAttack, 62) |
             flag(p.rules == Rules::kBasic, 63),
      .high = Pack<kSpots>(p.theirs | p.gipfs) | (Bits{p.their_reserve} << 37)};
}

}  // namespace vierer::gipf
