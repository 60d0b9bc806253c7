// Fills weights from the numbers of a network's file, in their order.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "absl/strings/string_view.h"
#include "base/file_header.h"
#include "search/network/layer.h"

namespace vierer::search {

class NumberReader {
 public:
  explicit NumberReader(absl::string_view numbers) : numbers_(numbers) {}

  // Past the end of the file, it reads zeros.
  template <typename Number>
  void Read(Number& number) {
    is_short_ |= numbers_.size() < sizeof number;
    number = base::TakeNumber<Number>(numbers_);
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
  bool IsAtEnd() const { return numbers_.empty() && !is_short_; }

 private:
  absl::string_view numbers_;
  bool is_short_ = false;
};

}  // namespace vierer::search
