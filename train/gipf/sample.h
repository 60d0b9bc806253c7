// A position from self-play, with its training targets.

#pragma once

#include <cstdint>
#include <type_traits>

#include "base/file_header.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"

namespace vierer::train {

inline constexpr base::FileHeader kSamplesHeader = {.magic = "vierer self-play",
                                                    .is_text = true};

// All is from the mover's side, after he has removed his rows. `points` and
// `cp` are not targets. They are stored so that new targets can be computed.
struct Sample {
  static constexpr float kSure = 65'535;

  gipf::Bits mine = 0;
  gipf::Bits theirs = 0;
  gipf::Bits gipfs = 0;
  uint8_t my_reserve = 0;
  uint8_t their_reserve = 0;
  uint8_t rules : 2 = 0;
  uint8_t entering : 2 = 0;
  uint8_t points : 4 = 0;  // Of the game: 2 for a win, 0 for a loss, or else 1.
  uint8_t push = 0;        // The policy target, or kNoPush.
  int16_t cp = 0;          // The search's score.
  uint16_t chance = 0;     // The value target; kSure is 1.

  static Sample Of(const gipf::Position& position);
  gipf::Position GetPosition() const;

  bool operator==(const Sample&) const = default;
};
static_assert(std::has_unique_object_representations_v<Sample>);

// The pushes of a turned position.
struct PushChoice {
  gipf::PushSet pushes = 0;  // To choose from. Empty if there is no best one.
  int best = 0;
};

PushChoice ChoiceOf(const Sample& sample, int symmetry);

}  // namespace vierer::train
