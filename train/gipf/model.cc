#include "train/gipf/model.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <utility>

#include "base/random.h"
#include "engine/gipf/movegen/bits.h"
#include "search/gipf/eval/network/features.h"

namespace vierer::train {
namespace {

namespace net = gipf::network;
using Eigen::MatrixXf;
using net::kHidden;
using net::kInputs;
using net::kPolicies;
using net::kProducts;
using net::kWidth;

// The first layers of both heads are one matrix, the value's rows on top.
constexpr int kHeads = kHidden + kPolicies;
constexpr int kNumbers =
    (kWidth * kInputs) + (kHeads * kProducts) + kHeads + kHidden + 1;
constexpr float kMaxWeight =
    static_cast<float>(net::kMaxLayerWeight) / (1 << net::kWeightShift);

// The parts of some Numbers, which may be const.
template <typename Float>
struct Parts {
  template <typename Plain>
  using View = Eigen::Map<
      std::conditional_t<std::is_const_v<Float>, const Plain, Plain>>;

  explicit Parts(Float* numbers)
      : inputs(numbers, kWidth, kInputs),
        heads(inputs.data() + inputs.size(), kHeads, kProducts),
        biases(heads.data() + heads.size(), kHeads),
        output(biases.data() + biases.size(), kHidden),
        output_bias(output.data()[kHidden]) {}

  View<Eigen::Matrix<float, kWidth, Eigen::Dynamic>> inputs;
  View<MatrixXf> heads;
  View<Eigen::VectorXf> biases;
  View<Eigen::VectorXf> output;
  Float& output_bias;
};

// Calls `visit(real, whole, shift)` for each weight in both its forms.
template <typename Float, typename Weights, typename Visit>
void ForEachWeight(Parts<Float> model, Weights& weights, const Visit& visit) {
  for (int input = 0; input < kInputs; ++input) {
    for (int i = 0; i < kWidth; ++i) {
      visit(model.inputs(i, input), weights.inputs[input][i], net::kSumShift);
    }
  }
  const auto layer = [&](auto& its, int first) {
    for (int i = 0; i < std::ssize(its.biases); ++i) {
      visit(model.biases(first + i), its.biases[i], net::kLayerShift);
      for (int product = 0; product < kProducts; ++product) {
        auto&& whole = its.At(product, i);
        visit(model.heads(first + i, product), whole, net::kWeightShift);
      }
    }
  };
  layer(weights.hidden, 0);
  layer(weights.policy, kHidden);
  for (int i = 0; i < kHidden; ++i) {
    visit(model.output(i), weights.output[i], net::kWeightShift);
  }
  visit(model.output_bias, weights.output_bias, net::kOutputShift);
}

// Returns the gradient with respect to the logit.
float ValueLoss(float logit, const Example& example, Loss& loss) {
  const float guess = 1 / (1 + std::exp(-logit));
  const auto divergence = [](float truth, float belief) {
    return truth * std::log((truth + 1e-7F) / (belief + 1e-7F));
  };
  loss.value += divergence(example.chance, guess) +
                divergence(1 - example.chance, 1 - guess);
  ++loss.values;
  return guess - example.chance;
}

// Replaces the logits by the gradients with respect to them.
void PolicyLoss(float* logits, const Example& example, Loss& loss) {
  using Policy = Eigen::Array<float, kPolicies, 1>;
  Eigen::Map<Policy> gradients(logits);
  if (example.pushes == 0) {
    gradients = 0;
    return;
  }
  Policy allowed = Policy::Zero();
  for (const int push : gipf::Each(example.pushes)) allowed[push] = 1;
  // Within these, exp() neither overflows nor slows down.
  gradients =
      allowed * (gradients - gradients[example.best]).min(30).max(-30).exp();
  const float sum = gradients.sum();
  loss.policy += std::log(sum);
  ++loss.policies;
  gradients *= kShareOfPolicy / sum;
  gradients[example.best] -= kShareOfPolicy;
}

using Columns = Eigen::Matrix<float, kWidth, Eigen::Dynamic>;

// Adds the chosen columns of `matrix` to `sum`. Most of the time goes here, so
// a stretch of the sum stays in registers while they go by.
void AddColumns(const float* matrix, std::span<const int> chosen, float* sum) {
  constexpr int kLanes =
      std::max<int>(EIGEN_MAX_ALIGN_BYTES / sizeof(float), 1);
  constexpr int kVectors = 8;
  using Vector = Eigen::Array<float, kLanes, 1>;
  for (int first = 0; first < kWidth; first += kVectors * kLanes) {
    std::array<Vector, kVectors> stretch;
    for (Vector& vector : stretch) vector.setZero();
    for (const int column : chosen) {
      const float* numbers = &matrix[(column * kWidth) + first];
      for (int i = 0; i < kVectors; ++i) {
        stretch[i] += Vector::Map(&numbers[i * kLanes]);
      }
    }
    for (int i = 0; i < kVectors; ++i) {
      Vector::Map(&sum[first + (i * kLanes)]) += stretch[i];
    }
  }
}

constexpr size_t kExamplesInPass = 128;

// The forward and backward pass for a few examples, one in each column.
class Pass {
 public:
  Pass(const Numbers& model, std::span<const Example> examples)
      : model_(model.data()),
        examples_(examples),
        sums_(Columns::Zero(kWidth, examples.size())) {
    std::array<int, kInputs> inputs;
    for (int i = 0; i < std::ssize(examples); ++i) {
      size_t count = 0;
      net::ForEachInput(examples[i].features, [&](int input) {
        inputs[count++] = input;
        users_(user_counts_[input]++, input) = i;
      });
      AddColumns(model_.inputs.data(), {inputs.data(), count}, &sums_(0, i));
    }
    sums_ = sums_.cwiseMax(0).cwiseMin(1);
    products_ =
        sums_.topRows<kProducts>().cwiseProduct(sums_.bottomRows<kProducts>());
    heads_.noalias() = model_.heads * products_;
    heads_.colwise() += model_.biases;
    hidden_ = heads_.topRows(kHidden).cwiseMax(0);
  }

  // Leaves the gradients in `heads_` and `errors_`.
  void AddLoss(Loss& loss) {
    errors_.resize(heads_.cols());
    for (int i = 0; i < heads_.cols(); ++i) {
      errors_[i] =
          ValueLoss(model_.output.dot(hidden_.col(i)) + model_.output_bias,
                    examples_[i], loss);
      for (int j = 0; j < kHidden; ++j) {
        heads_(j, i) = hidden_(j, i) > 0 ? errors_[i] * model_.output[j] : 0;
      }
      PolicyLoss(&heads_(kHidden, i), examples_[i], loss);
    }
  }

  void Backpropagate(Parts<float> gradient) {
    gradient.output.noalias() += hidden_ * errors_;
    gradient.output_bias += errors_.sum();
    gradient.biases += heads_.rowwise().sum();
    gradient.heads.noalias() += heads_ * products_.transpose();
    products_.noalias() = model_.heads.transpose() * heads_;
    for (int i = 0; i < heads_.cols(); ++i) {
      for (int j = 0; j < kProducts; ++j) {
        const float first = sums_(j, i);
        const float second = sums_(kProducts + j, i);
        sums_(j, i) = products_(j, i) * second * IsUnclipped(first);
        sums_(kProducts + j, i) = products_(j, i) * first * IsUnclipped(second);
      }
    }
    for (int input = 0; input < kInputs; ++input) {
      if (user_counts_[input] == 0) continue;
      AddColumns(sums_.data(), {&users_(0, input), user_counts_[input]},
                 &gradient.inputs(0, input));
    }
  }

 private:
  static float IsUnclipped(float factor) {
    return factor * (1 - factor) > 0 ? 1 : 0;
  }

  Parts<const float> model_;
  std::span<const Example> examples_;
  // For each input, the examples in which it is set.
  Eigen::MatrixXi users_{kExamplesInPass, kInputs};
  std::array<size_t, kInputs> user_counts_ = {};
  // Clipped. The backward pass replaces them by their gradients.
  Columns sums_;
  MatrixXf products_;
  MatrixXf heads_;
  MatrixXf hidden_;
  Eigen::VectorXf errors_;
};

// Shrinks the weights of any sum that could leave its range. That is one which
// is clipped nearly always, so that little changes.
void KeepSumsInRange(Parts<float> model) {
  // Rounding can add half a step to each weight.
  constexpr float kMax =
      (net::kMaxSum - (0.5F * kInputs)) / (1 << net::kSumShift);
  using Totals = Eigen::Array<float, kWidth, 1>;
  Totals highest = Totals::Zero();
  Totals lowest = Totals::Zero();
  for (const auto& row : model.inputs.colwise()) {
    highest += row.array().max(0);
    lowest += row.array().min(0);
  }
  const Totals reach = highest.max(-lowest);
  for (int i = 0; i < kWidth; ++i) {
    if (reach[i] > kMax) model.inputs.row(i) *= kMax / reach[i];
  }
}

auto ArrayOf(Numbers& numbers) {
  return Eigen::Map<Eigen::ArrayXf>(numbers.data(), kNumbers);
}

}  // namespace

void Loss::Add(const Loss& more) {
  value += more.value;
  policy += more.policy;
  values += more.values;
  policies += more.policies;
}

Numbers RandomModel(uint64_t seed) {
  base::Random random(seed);
  Numbers numbers(kNumbers);
  for (float& number : numbers) number = (2 * random.Fraction()) - 1;
  Parts<float> model(numbers.data());
  model.inputs *= 0.05F;
  // So that most sums begin unclipped.
  model.inputs.col(net::kConstantInput).setConstant(0.4F);
  model.heads *= 0.15F;
  model.biases.setZero();
  model.output *= 0.3F;
  model.output_bias = 0;
  return numbers;
}

Numbers Dequantised(const net::Weights& weights) {
  Numbers numbers(kNumbers);
  ForEachWeight(Parts<float>(numbers.data()), weights,
                [](float& real, int whole, int shift) {
                  real = std::ldexp(whole, -shift);
                });
  return numbers;
}

net::Network Quantised(const Numbers& model) {
  const auto weights = std::make_shared<net::Weights>();
  ForEachWeight(Parts<const float>(model.data()), *weights,
                [](float real, auto& whole, int shift) {
                  whole = std::lround(std::ldexp(real, shift));
                });
  return weights;
}

Loss ComputeLoss(const Numbers& model, std::span<const Example> examples,
                 Numbers* gradient) {
  Loss loss;
  for (size_t i = 0; i < examples.size(); i += kExamplesInPass) {
    Pass pass(model, examples.subspan(
                         i, std::min(kExamplesInPass, examples.size() - i)));
    pass.AddLoss(loss);
    if (gradient != nullptr) pass.Backpropagate(Parts<float>(gradient->data()));
  }
  return loss;
}

Optimiser::Optimiser(Numbers start)
    : model(std::move(start)), mean(kNumbers), square(kNumbers) {}

void Optimiser::Step(std::span<Numbers> gradients, float rate) {
  constexpr float kMeanKept = 0.9F;
  constexpr float kSquareKept = 0.995F;
  constexpr float kDecay = 0.01F;
  // Keeps the moments of unused weights from becoming subnormal, which is slow.
  constexpr float kEpsilon = 1e-12F;
  auto sum = ArrayOf(gradients.front());
  for (Numbers& more : gradients.subspan(1)) sum += ArrayOf(more);
  ++steps;
  ArrayOf(mean) =
      (kMeanKept * ArrayOf(mean)) + ((1 - kMeanKept) * sum) + kEpsilon;
  ArrayOf(square) = (kSquareKept * ArrayOf(square)) +
                    ((1 - kSquareKept) * sum.square()) + kEpsilon;
  const auto unbiased =
      static_cast<float>(std::sqrt(1 - std::pow(kSquareKept, steps)) /
                         (1 - std::pow(kMeanKept, steps)));
  ArrayOf(model) = (((1 - (rate * kDecay)) * ArrayOf(model)) -
                    (rate * unbiased * ArrayOf(mean) / ArrayOf(square).sqrt()))
                       .min(kMaxWeight)
                       .max(-kMaxWeight);
  KeepSumsInRange(Parts<float>(model.data()));
  for (Numbers& each : gradients) ArrayOf(each) = 0;
}

}  // namespace vierer::train
