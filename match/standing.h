// The results of a match's games so far.

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "match/outcome.h"
#include "match/statistics.h"

namespace vierer::match {

struct EngineStats {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double points = 0;  // A game is worth one point. A draw shares it.
  std::map<int, Forfeit> forfeits;  // By game.
  Sample rounds;                    // Only the complete rounds.

  int Forfeits(ForfeitReason reason) const;
};

enum class Hypothesis : uint8_t { kElo0, kElo1 };

// The SPRT of the first engine. It takes the rounds in their order, so that
// short games do not count sooner, and stops once it has decided.
struct SprtState {
  Sprt sprt;
  Sample sample = {};
  int rounds = 0;
  double log_likelihood_ratio = 0;
  std::optional<Hypothesis> accepted = std::nullopt;
};

class Standing {
 public:
  Standing(int seats, const std::optional<Sprt>& sprt);

  // In any order, but each game once.
  void Add(int game, const Outcome& outcome);
  bool Has(int game) const { return outcomes_.contains(game); }

  int Games() const { return static_cast<int>(outcomes_.size()); }
  const std::vector<EngineStats>& Stats() const { return stats_; }
  // For two seats: the pairs in which the first engine got 0, 0.5, ... 2.
  std::array<int, 5> Pentanomial() const;
  const std::optional<SprtState>& GetSprt() const { return sprt_; }
  bool IsDecided() const { return sprt_ && sprt_->accepted; }

 private:
  // Nothing while a game of the round is missing.
  std::optional<double> RoundScore(int round, int engine) const;
  void AdvanceSprt();

  int seats_;
  std::map<int, Outcome> outcomes_;
  std::vector<EngineStats> stats_;
  std::optional<SprtState> sprt_;
};

}  // namespace vierer::match
