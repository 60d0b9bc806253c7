// GIPF in the proof table: a question as a key, with nothing left out, and its
// answer as a proof.

#pragma once

#include <cstdint>
#include <optional>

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

// The same question about the capture of a GIPF piece.
inline search::ProofKey CaptureKeyOf(const Position& p, Role role) {
  search::ProofKey key = KeyOf(p, role);
  key.high |= Bit(63);
  return key;
}

// Whether the mover succeeds, if `proof` tells.
inline std::optional<bool> ResultFrom(search::Proof proof, Role role,
                                      int turns) {
  if (proof.won_within != 0 && proof.won_within <= turns) {
    return role == Role::kAttack;
  }
  if (proof.not_within >= turns) return role == Role::kDefend;
  return std::nullopt;
}

inline search::Proof ProofOf(bool succeeds, Role role, int turns) {
  search::Proof proof;
  const bool won = succeeds == (role == Role::kAttack);
  (won ? proof.won_within : proof.not_within) = static_cast<uint8_t>(turns);
  return proof;
}

}  // namespace vierer::gipf
