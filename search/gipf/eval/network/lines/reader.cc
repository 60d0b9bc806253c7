#include "search/gipf/eval/network/lines/reader.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/patterns.h"
#include "search/network/layer-inl.h"
#include "search/network/number_reader.h"

namespace vierer::gipf::network::lines {
namespace {

using search::NumberReader;

// Each row of a table is its pattern's embedding times a projection.
using Embedding = Row<int16_t, kEmbedding>;
using Projection = Layer<kEmbedding, kChannels>;
static_assert(kEmbeddingShift + kProjectionShift == kGateShift);

// The second gate is rounded to the low byte. The high byte then brings the
// word as near to the first gate as it can.
int16_t PairOf(int first, int second) {
  constexpr int kMaxGate = 127 << 8;
  const int low = ((std::clamp(second, -kMaxGate, kMaxGate) + 128) >> 8) & 255;
  const int high = std::clamp(first, -kMaxGate, kMaxGate) - low + 128;
  return static_cast<int16_t>((high & ~255) | low);
}

// Reads two projections, and fills `row_of(n)` for the nth pattern of a length.
template <typename RowOf>
void ReadTable(NumberReader& reader, const std::vector<Embedding>& embeddings,
               int length, const RowOf& row_of) {
  using search::HWY_NAMESPACE::Multiply;
  std::array<Projection, 2> projections = {};
  for (Projection& projection : projections) {
    for (auto& pair : projection.pairs) reader.ReadBytes(pair);
  }
  const Embedding* const own = &embeddings[FirstPattern(length)];
  const int patterns = PatternsOf(length);
  for (int n = 0; n < patterns; ++n) {
    const auto first = Multiply(projections[0], own[n]);
    const auto second = Multiply(projections[1], own[n]);
    std::ranges::transform(first, second, row_of(n).begin(), PairOf);
  }
}

void ReadTables(NumberReader& reader, Weights& weights) {
  std::vector<Embedding> embeddings(kPatterns);
  for (Embedding& embedding : embeddings) reader.ReadBytes(embedding);
  for (int length = kShortestLine; length <= kLongestLine; ++length) {
    LineBiases* const lines = &weights.lines[FirstPattern(length)];
    for (const auto table : {&LineBiases::rounds, &LineBiases::pushes}) {
      ReadTable(reader, embeddings, length,
                [&](int n) -> auto& { return lines[n].*table; });
    }
  }
  for (const int half : {0, kPatternLinks}) {
    for (int length = kShortestLine; length <= kLongestLine; ++length) {
      for (int index = 0; index < length; ++index) {
        Link* const links = &weights.links[half + FirstLink(length) + index];
        for (int table = 0; table <= kRounds; ++table) {
          ReadTable(reader, embeddings, length, [&](int n) -> auto& {
            Link& link = links[n * length];
            return table < kRounds ? link.rounds[table] : link.pushes;
          });
        }
      }
    }
  }
}

// A pair's row is the sum of its own, and of one for each of its two counts.
void ReadCountBiases(NumberReader& reader, Weights& weights) {
  using Numbers = std::array<int16_t, (2 * kRounds * kChannels) + kHidden + 1>;
  static_assert(offsetof(CountBiases, value) ==
                sizeof(Numbers) - sizeof(int16_t));
  CountBiases* row = weights.counts.data();
  Numbers numbers = {};
  for (int mode = 0; mode < kModes; ++mode) {
    reader.Read(numbers);
    std::memcpy(row++, numbers.data(), sizeof numbers);
  }
  for (const int counts : {kPieceCounts, kPieceCounts, kGipfCounts}) {
    std::vector<Numbers> singles(2 * counts);
    for (Numbers& single : singles) reader.Read(single);
    for (int pair = 0; pair < counts * counts; ++pair) {
      const Numbers& mine = singles[pair / counts];
      const Numbers& theirs = singles[counts + (pair % counts)];
      reader.ReadBytes(numbers);
      for (size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] =
            (numbers[i] << (kSumShift - kPairShift)) + mine[i] + theirs[i];
      }
      std::memcpy(row++, numbers.data(), sizeof numbers);
    }
  }
}

}  // namespace

std::unique_ptr<Weights> ReadWeights(absl::string_view numbers) {
  auto weights = std::make_unique_for_overwrite<Weights>();
  NumberReader reader(numbers);
  ReadTables(reader, *weights);
  ReadCountBiases(reader, *weights);
  reader.ReadLayer(weights->first);
  reader.ReadLayer(weights->second);
  reader.Read(weights->value);
  reader.ReadLayer(weights->policy);
  if (!reader.IsAtEnd()) weights.reset();
  return weights;
}

}  // namespace vierer::gipf::network::lines
