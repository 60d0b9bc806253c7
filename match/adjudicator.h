// Ends a game of two early, once both engines agree on who wins it.

#pragma once

#include <cstdlib>
#include <optional>

namespace vierer::match {

class Adjudicator {
 public:
  // Without a threshold, it never names a winner.
  explicit Adjudicator(std::optional<int> threshold) : threshold_(threshold) {}

  // Call it for each move, with the score that the mover gave himself.
  void Add(int seat, std::optional<int> score) {
    if (!threshold_ || !score || std::abs(*score) < *threshold_) {
      run_ = 0;
      return;
    }
    const int leader = *score > 0 ? seat : 1 - seat;
    run_ = leader == leader_ ? run_ + 1 : 1;
    leader_ = leader;
  }

  std::optional<int> Winner() const {
    return run_ >= kMovesToAgree ? std::optional(leader_) : std::nullopt;
  }

 private:
  static constexpr int kMovesToAgree = 4;

  std::optional<int> threshold_;
  int leader_ = 0;
  int run_ = 0;  // Of the latest moves, whose scores all favour the leader.
};

}  // namespace vierer::match
