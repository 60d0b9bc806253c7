#include "engine/gipf/movegen/move_set.h"

#include <array>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"

namespace vierer::gipf {

// A hash set needs three times its memory while it doubles. Of several small
// ones, only one does that at a time.
struct MoveSet::Keys {
  std::array<absl::flat_hash_set<std::pair<Bits, Bits>>, 16> shards;
};

MoveSet::MoveSet() : keys_(std::make_unique<Keys>()) {}
MoveSet::~MoveSet() = default;

void MoveSet::KeepNew(std::vector<Position>& moves) {
  std::erase_if(moves, [this](const Position& p) {
    // Two planes of 37 bits tell an empty spot, the two single pieces and a
    // GIPF piece apart, and 18 bits give the GIPF pieces' colours. The board
    // decides the reserves, since a turn keeps its player's number of pieces.
    const Bits low = Pack<kSpots>(p.mine | p.gipfs) |
                     (Pack(p.mine, p.gipfs) << 37) | (p.i_enter ? Bit(62) : 0) |
                     (p.they_enter ? Bit(63) : 0);
    const Bits high = Pack<kSpots>(p.theirs | p.gipfs);
    auto& shards = keys_->shards;
    return !shards[(high % 251) % shards.size()].emplace(low, high).second;
  });
}

}  // namespace vierer::gipf
