// Runs a small convolutional network. train/picture/models.py trains them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::picture {

// A grid of cells, row by row, each with a value for every channel.
struct Tensor {
  Tensor(int columns, int rows, int values_per_cell)
      : width(columns),
        height(rows),
        channels(values_per_cell),
        values(static_cast<size_t>(width) * height * channels) {}

  float* At(int x, int y) { return &values[Index(x, y)]; }
  const float* At(int x, int y) const { return &values[Index(x, y)]; }
  size_t Index(int x, int y) const {
    return ((static_cast<size_t>(y) * width) + x) * channels;
  }

  // One cell, with each channel's greatest value, or its mean.
  Tensor Maxima() const;
  Tensor Means() const;

  int width;
  int height;
  int channels;
  std::vector<float> values;
};

// Turns logits into probabilities.
std::vector<double> Softmax(std::span<const float> logits);

struct ConvShape {
  int32_t inputs;
  int32_t outputs;  // A multiple of 16.
  int32_t kernel;
  int32_t stride;
  int32_t padding;
  int32_t has_relu;
};

struct ConvLayer : ConvShape {
  std::vector<float> biases;
  // By the kernel's row and column, then by input, then by output.
  std::vector<float> weights;
};

// Runs one layer on input that is padded already. `output` has its final size.
extern "C" void ViererConvolve(const ConvLayer& layer, const Tensor& input,
                               Tensor& output);

class ConvNet {
 public:
  // Removes one network from the start of `bytes`. Nothing if they end in it.
  static std::optional<ConvNet> Take(absl::string_view& bytes);

  Tensor Run(Tensor input) const;

 private:
  std::vector<ConvLayer> layers_;
};

}  // namespace vierer::picture
