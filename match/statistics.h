// What an engine's scores say of its strength: Elo, its error, and the SPRT.
//
// The unit is the round, since the games of one opening are not independent.
// For two players that is the pentanomial model. The test is the generalised
// SPRT in logistic Elo, as in Fishtest (server/fishtest/stats/LLRcalc.py): each
// hypothesis stands for the likeliest distribution that has its mean score.

#pragma once

#include <map>
#include <optional>

namespace vierer::match {

// How many rounds ended with each share of their points, from 0 to 1.
using Sample = std::map<double, int>;

// Elo against the other seats, which are taken to be equally strong. An engine
// scores in proportion to 10^(elo/400). Infinite at a score of 0 or 1.
double EloOf(double score, int seats);
double ScoreOf(double elo, int seats);

struct Rating {
  double elo = 0;
  // The 95% interval, by the likelihood ratio. Unlike one from the variance, it
  // does not shrink to a point when all rounds have the same score.
  double low = 0;
  double high = 0;

  double Error() const { return (high - low) / 2; }
};
// Nothing for an empty sample.
std::optional<Rating> Rate(const Sample& sample, int seats);

struct Sprt {
  double elo0 = 0;
  double elo1 = 0;
  double alpha = 0.05;  // The chance of accepting elo1 where elo0 is true.
  double beta = 0.05;   // And the reverse.

  double LogLikelihoodRatio(const Sample& sample, int seats) const;
  // Wald's bounds on it, for accepting elo0 and elo1.
  double Lower() const;
  double Upper() const;
};

}  // namespace vierer::match
