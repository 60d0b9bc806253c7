// CaptureInTwo (two_pushes.h) for many pushes of one position at once, each in
// a lane of a vector. Without a branch, a test takes a fraction of the time.
//
// Both functions require that the attacker enters single pieces and has fewer
// than four GIPF pieces, and that the defender has the reserve and the rim to
// place (see bounds.h) after his push.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

struct Reply {
  int push = 0;
  // The attacker cannot capture all GIPF pieces in his next two turns.
  bool is_safe = false;
};

// The defender is to move. Of his legal `pushes`, of which there must be one,
// the one that leaves the fewest ways to a capture.
Reply SafestReply(const Position& p, PushSet pushes);

// The attacker is to move. Those of his legal `pushes`, which make no row, to
// which `reply` is not a safe one.
PushSet ThreateningPushes(const Position& p, PushSet pushes, const Push& reply);

}  // namespace vierer::gipf
