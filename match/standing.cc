#include "match/standing.h"

#include <algorithm>
#include <cmath>

#include "match/plan.h"

namespace vierer::match {
namespace {

// Points are counted in parts, so that every share is a whole number and sums
// are exact.
int PartsOfAPoint(int seats) { return seats * (seats - 1); }

int PartsFor(int seat, const Outcome& outcome, int seats) {
  const int whole = PartsOfAPoint(seats);
  if (outcome.winner) return outcome.winner == seat ? whole : 0;
  if (!outcome.forfeit) return whole / seats;
  return outcome.forfeit->seat == seat ? 0 : whole / (seats - 1);
}

}  // namespace

int EngineStats::Forfeits(ForfeitReason reason) const {
  return static_cast<int>(std::ranges::count_if(
      forfeits, [&](const auto& one) { return one.second.reason == reason; }));
}

Standing::Standing(int seats, const std::optional<Sprt>& sprt)
    : seats_(seats), stats_(seats) {
  if (sprt) sprt_ = SprtState{.sprt = *sprt};
}

void Standing::Add(int game, const Outcome& outcome) {
  outcomes_[game] = outcome;
  for (int seat = 0; seat < seats_; ++seat) {
    const int engine = EngineAt(seat, game, seats_);
    EngineStats& stats = stats_[engine];
    const int parts = PartsFor(seat, outcome, seats_);
    if (outcome.winner == seat) {
      ++stats.wins;
    } else {
      ++(parts > 0 ? stats.draws : stats.losses);
    }
    stats.points += static_cast<double>(parts) / PartsOfAPoint(seats_);
    if (outcome.forfeit && outcome.forfeit->seat == seat) {
      stats.forfeits[game] = *outcome.forfeit;
    }
    if (const auto score = RoundScore(game / seats_, engine)) {
      ++stats.rounds[*score];
    }
  }
  AdvanceSprt();
}

std::array<int, 5> Standing::Pentanomial() const {
  std::array<int, 5> pairs = {};
  for (const auto& [score, rounds] : stats_.front().rounds) {
    pairs[std::lround(score * 4)] += rounds;
  }
  return pairs;
}

std::optional<double> Standing::RoundScore(int round, int engine) const {
  double parts = 0;
  for (int rotation = 0; rotation < seats_; ++rotation) {
    const auto played = outcomes_.find(round * seats_ + rotation);
    if (played == outcomes_.end()) return std::nullopt;
    parts += PartsFor((engine + rotation) % seats_, played->second, seats_);
  }
  return parts / (seats_ * PartsOfAPoint(seats_));
}

void Standing::AdvanceSprt() {
  while (sprt_ && !sprt_->accepted) {
    const std::optional<double> score = RoundScore(sprt_->rounds, 0);
    if (!score) return;
    ++sprt_->rounds;
    ++sprt_->sample[*score];
    const Sprt& sprt = sprt_->sprt;
    const double ratio = sprt.LogLikelihoodRatio(sprt_->sample, seats_);
    sprt_->log_likelihood_ratio = ratio;
    if (ratio <= sprt.Lower()) sprt_->accepted = Hypothesis::kElo0;
    if (ratio >= sprt.Upper()) sprt_->accepted = Hypothesis::kElo1;
  }
}

}  // namespace vierer::match
