// The sum of a match's games so far.

#ifndef VIERER_MATCH_STANDING_H_
#define VIERER_MATCH_STANDING_H_

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "match/outcome.h"
#include "match/statistics.h"

namespace vierer::match {

// Of one entrant.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double points = 0;  // Each game has one, which those who draw share.
  std::map<int, Forfeit> forfeits;  // By game.
  Sample rounds;                    // Those that are complete.

  int Forfeits(Offence offence) const;
};

enum class Hypothesis : uint8_t { kElo0, kElo1 };

// The SPRT of the first entrant. It takes the rounds in their order, so that
// short games do not count sooner, and takes no more once it has decided.
struct Trial {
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
  const std::vector<Tally>& Tallies() const { return tallies_; }
  // For two seats: the pairs in which the first entrant got 0, 0.5, ... 2.
  std::array<int, 5> Pentanomial() const;
  const std::optional<Trial>& GetTrial() const { return trial_; }
  bool IsDecided() const { return trial_ && trial_->accepted; }

 private:
  // Nothing while a game of the round is missing.
  std::optional<double> RoundScore(int round, int entrant) const;
  void AdvanceTrial();

  int seats_;
  std::map<int, Outcome> outcomes_;
  std::vector<Tally> tallies_;
  std::optional<Trial> trial_;
};

}  // namespace vierer::match

#endif  // VIERER_MATCH_STANDING_H_
