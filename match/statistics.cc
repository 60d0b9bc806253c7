#include "match/statistics.h"

#include <cmath>
#include <numeric>

#include "absl/functional/function_ref.h"

namespace vierer::match {
namespace {

// Half of the 95% quantile of chi squared with one degree of freedom.
constexpr double kLikelihoodDrop = 1.920729410347062;

// Finds where `holds` turns false between `from` and `to`. It is never called
// at the ends.
double Bisect(double from, double to, absl::FunctionRef<bool(double)> holds) {
  constexpr int kSteps = 45;
  for (int step = 0; step < kSteps; ++step) {
    const double middle = std::midpoint(from, to);
    (holds(middle) ? from : to) = middle;
  }
  return std::midpoint(from, to);
}

// The log-likelihood of the likeliest distribution on [0, 1] with this mean,
// minus that of the likeliest of all. With the Lagrange multiplier lambda, it
// divides the frequency of each score by 1 + lambda * (score - mean). If lambda
// reaches an end of its range, the rest of the weight lies on a score of 0 or 1
// that was never seen.
double LogLikelihood(const Sample& sample, double mean) {
  const double lambda = Bisect(-1 / (1 - mean), 1 / mean, [&](double tried) {
    double slope = 0;
    for (const auto& [score, rounds] : sample) {
      slope += rounds * (score - mean) / (1 + tried * (score - mean));
    }
    return slope > 0;
  });
  double sum = 0;
  for (const auto& [score, rounds] : sample) {
    sum -= rounds * std::log1p(lambda * (score - mean));
  }
  return sum;
}

}  // namespace

double EloOf(double score, int seats) {
  return 400 * (std::log10((seats - 1) * score) - std::log10(1 - score));
}

double ScoreOf(double elo, int seats) {
  return 1 / (1 + (seats - 1) * std::pow(10, -elo / 400));
}

std::optional<Rating> Rate(const Sample& sample, int seats) {
  double points = 0;
  int count = 0;
  for (const auto& [score, rounds] : sample) {
    points += score * rounds;
    count += rounds;
  }
  if (count == 0) return std::nullopt;
  const double mean = points / count;
  const auto bound_towards = [&](double end) {
    if (mean == end) return end;
    return Bisect(mean, end, [&](double tried) {
      return LogLikelihood(sample, tried) > -kLikelihoodDrop;
    });
  };
  return Rating{.elo = EloOf(mean, seats),
                .low = EloOf(bound_towards(0), seats),
                .high = EloOf(bound_towards(1), seats)};
}

double Sprt::LogLikelihoodRatio(const Sample& sample, int seats) const {
  return LogLikelihood(sample, ScoreOf(elo1, seats)) -
         LogLikelihood(sample, ScoreOf(elo0, seats));
}

double Sprt::Lower() const { return std::log(beta / (1 - alpha)); }
double Sprt::Upper() const { return std::log((1 - beta) / alpha); }

}  // namespace vierer::match
