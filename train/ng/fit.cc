#include "train/ng/fit.h"

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "base/random.h"
#include "search/analysis.h"
#include "search/ng/eval/features.h"

namespace vierer::train {
namespace {

using Eigen::ArrayXf;
using Eigen::MatrixXf;
using Eigen::RowVectorXf;
using ng::kFeatures;
using ng::Network;

constexpr int kNgBatch = 256;
constexpr int kNgEpochs = 25;
constexpr float kNgRate = 0.005;

Eigen::Array<float, kFeatures, 1> CountsOf(const NgSample& sample) {
  const auto row = std::bit_cast<ng::FeatureRow>(sample.features);
  return Eigen::Array<int16_t, kFeatures, 1>(row.data()).cast<float>();
}

// The features differ widely in size, so training scales each to mean 0 and
// variance 1.
struct Normalisation {
  explicit Normalisation(std::span<const NgSample> samples) {
    const float share = 1.0F / samples.size();
    for (const NgSample& each : samples) mean += CountsOf(each) * share;
    for (const NgSample& each : samples) {
      spread += (CountsOf(each) - mean).square() * share;
    }
    spread = spread.sqrt();
  }

  ArrayXf mean = ArrayXf::Zero(kFeatures);
  ArrayXf spread = ArrayXf::Constant(kFeatures, 0.02);
};

// Weights that learn by Adam (Kingma and Ba, 2015).
class AdamWeights {
 public:
  AdamWeights(int rows, int columns, float size, base::Random& random)
      : weights_(rows, columns),
        mean_(MatrixXf::Zero(rows, columns)),
        square_(mean_) {
    for (float& each : weights_.reshaped()) {
      each = size * ((2 * random.Fraction()) - 1);
    }
  }

  const MatrixXf& operator*() const { return weights_; }

  void Descend(const MatrixXf& gradient, float rate) {
    mean_ = (0.9F * mean_) + (0.1F * gradient);
    square_ =
        (0.99F * square_.array()) + (0.01F * gradient.array().square()) + 1e-9F;
    weights_.array() -= rate * mean_.array() * square_.array().rsqrt();
  }

 private:
  MatrixXf weights_;
  MatrixXf mean_;
  MatrixXf square_;
};

int16_t FixedPoint(float number) {
  return static_cast<int16_t>(std::lround(number * (1 << Network::kShift)));
}

// The last column of `hidden` holds the biases.
Network Quantised(const MatrixXf& hidden, const MatrixXf& output,
                  const Normalisation& scale) {
  Network network;
  for (int i = 0; i < Network::kHidden; ++i) {
    float bias = FixedPoint(hidden(i, kFeatures));
    for (int feature = 0; feature < kFeatures; ++feature) {
      network.rows[feature][i] =
          FixedPoint(hidden(i, feature) / scale.spread[feature]);
      bias -= network.rows[feature][i] * scale.mean[feature];
    }
    network.biases[i] = static_cast<int16_t>(std::lround(bias));
    network.output[i] = FixedPoint(output(i));
  }
  return network;
}

}  // namespace

Network FitNg(std::span<const NgSample> samples) {
  const Normalisation scale(samples);
  base::Random random(samples.size());
  AdamWeights hidden(Network::kHidden, kFeatures + 1, 0.1, random);
  AdamWeights output(1, Network::kHidden, 0.2, random);
  MatrixXf inputs = MatrixXf::Ones(kFeatures + 1, kNgBatch);
  RowVectorXf wanted(kNgBatch);
  const size_t steps = 1000 + (samples.size() * kNgEpochs / kNgBatch);
  for (size_t step = 0; step < steps; ++step) {
    for (int i = 0; i < kNgBatch; ++i) {
      const NgSample& sample = samples[random.Next() % samples.size()];
      inputs.col(i).head<kFeatures>() =
          (CountsOf(sample) - scale.mean) / scale.spread;
      wanted[i] = sample.chance;
    }
    const MatrixXf values = (*hidden * inputs).cwiseMax(0);
    const RowVectorXf errors =
        (*output * values).array().logistic().matrix() - wanted;
    const MatrixXf hidden_errors =
        ((*output).transpose() * errors).cwiseProduct(values.cwiseSign());
    const float rate = kNgRate * (steps - step) / steps;
    output.Descend(errors * values.transpose(), rate);
    hidden.Descend(hidden_errors * inputs.transpose(), rate);
  }
  return Quantised(*hidden, *output, scale);
}

double LossOf(const Network& network, std::span<const NgSample> samples) {
  const auto term = [](double wanted, double given) {
    return wanted > 0 ? wanted * std::log(wanted / std::max(given, 1e-9)) : 0;
  };
  double sum = 0;
  for (const auto& [features, chance] : samples) {
    const double movers = search::ChanceOf({network.Evaluate(features)}, 2);
    const double lasts = features.last_moves != 0 ? movers : 1 - movers;
    sum += term(chance, lasts) + term(1 - chance, 1 - lasts);
  }
  return sum / samples.size();
}

}  // namespace vierer::train
