#include "match/standing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "match/outcome.h"
#include "match/plan.h"
#include "match/statistics.h"

namespace vierer::match {
namespace {

// A point has so many parts that every share of it is whole, and sums exact.
int PartsOfAPoint(int seats) { return seats * (seats - 1); }

int PartsFor(int seat, const Outcome& outcome, int seats) {
  const int whole = PartsOfAPoint(seats);
  if (outcome.winner) return outcome.winner == seat ? whole : 0;
  if (!outcome.forfeit) return whole / seats;
  return outcome.forfeit->seat == seat ? 0 : whole / (seats - 1);
}

}  // namespace

int Tally::Forfeits(Offence offence) const {
  return static_cast<int>(std::ranges::count_if(forfeits, [&](const auto& one) {
    return one.second.offence == offence;
  }));
}

Standing::Standing(int seats, const std::optional<Sprt>& sprt)
    : seats_(seats), tallies_(seats) {
  if (sprt) trial_ = Trial{.sprt = *sprt};
}

void Standing::Add(int game, const Outcome& outcome) {
  outcomes_[game] = outcome;
  for (int seat = 0; seat < seats_; ++seat) {
    const int entrant = EntrantAt(seat, game, seats_);
    Tally& tally = tallies_[entrant];
    const int parts = PartsFor(seat, outcome, seats_);
    if (outcome.winner == seat) {
      ++tally.wins;
    } else {
      ++(parts > 0 ? tally.draws : tally.losses);
    }
    tally.points += static_cast<double>(parts) / PartsOfAPoint(seats_);
    if (outcome.forfeit && outcome.forfeit->seat == seat) {
      tally.forfeits[game] = *outcome.forfeit;
    }
    if (const auto score = RoundScore(game / seats_, entrant)) {
      ++tally.rounds[*score];
    }
  }
  AdvanceTrial();
}

std::array<int, 5> Standing::Pentanomial() const {
  std::array<int, 5> pairs = {};
  for (const auto& [score, rounds] : tallies_.front().rounds) {
    pairs[std::lround(score * 4)] += rounds;
  }
  return pairs;
}

std::optional<double> Standing::RoundScore(int round, int entrant) const {
  double parts = 0;
  for (int rotation = 0; rotation < seats_; ++rotation) {
    const auto played = outcomes_.find(round * seats_ + rotation);
    if (played == outcomes_.end()) return std::nullopt;
    parts += PartsFor((entrant + rotation) % seats_, played->second, seats_);
  }
  return parts / (seats_ * PartsOfAPoint(seats_));
}

void Standing::AdvanceTrial() {
  while (trial_ && !trial_->accepted) {
    const std::optional<double> score = RoundScore(trial_->rounds, 0);
    if (!score) return;
    ++trial_->rounds;
    ++trial_->sample[*score];
    const Sprt& sprt = trial_->sprt;
    const double ratio = sprt.LogLikelihoodRatio(trial_->sample, seats_);
    trial_->log_likelihood_ratio = ratio;
    if (ratio <= sprt.Lower()) trial_->accepted = Hypothesis::kElo0;
    if (ratio >= sprt.Upper()) trial_->accepted = Hypothesis::kElo1;
  }
}

}  // namespace vierer::match
