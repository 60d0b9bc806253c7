// Fills weights from the numbers of a network's file, in their order.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "absl/strings/string_view.h"
#include "search/gipf/eval/network/layer.h"

namespace vierer::gipf::network {

class NumberReader {
 public:
  explicit NumberReader(absl::string_view numbers) : numbers_(numbers) {}

  // Past the end of the file, it leaves `number` as it is.
  template <typename Number>
  void Read(Number& number) {
    if (read_ + sizeof number <= numbers_.size()) {
      std::memcpy(&number, &numbers_[read_], sizeof number);
    }
    read_ += sizeof number;
  }
  // These two take a row without its padding.
  template <typename Number, size_t kCount>
  void ReadAll(std::array<Number, kCount>& row) {
    Read(row);
  }
  template <size_t kCount>
  void ReadBytes(std::array<int16_t, kCount>& row) {
    std::array<int8_t, kCount> bytes = {};
    Read(bytes);
    std::ranges::copy(bytes, row.begin());
  }
  template <int kInputs, int kOutputs>
  void ReadLayer(Layer<kInputs, kOutputs>& layer) {
    for (auto& pair : layer.pairs) ReadAll(pair);
    ReadAll(layer.biases);
  }

  // False if numbers are left, and also if some were missing.
  bool IsAtEnd() const { return read_ == numbers_.size(); }

 private:
  absl::string_view numbers_;
  size_t read_ = 0;
};

}  // namespace vierer::gipf::network
