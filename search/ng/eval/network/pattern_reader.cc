#include "search/ng/eval/network/pattern_reader.h"

#include <algorithm>
#include <array>
#include <vector>

#include "search/ng/eval/network/patterns.h"

namespace vierer::ng::network {
namespace {

using Digits = std::array<int, 3>;

Digits DigitsOf(int triple) {
  return {triple % kContents, triple / kContents % kContents,
          triple / (kContents * kContents)};
}
int TripleOf(Digits digits) {
  return digits[0] + (kContents * (digits[1] + (kContents * digits[2])));
}

int ShapeOf(int triple) {
  Digits digits = DigitsOf(triple);
  std::ranges::replace(digits, kEven, kOdd);
  return TripleOf(digits);
}

class PatternReader {
 public:
  PatternReader(search::NumberReader& reader, Weights& weights)
      : reader_(reader), weights_(weights) {}

  void Read(Way way, int odd, int before, int after) {
    Channels& row = weights_.patterns[PatternOf(way, odd, before, after)];
    AddPart(PatternOf(way, odd, ShapeOf(before), ShapeOf(after)), row);
    for (int taken = 0; taken < kLineLength; ++taken) {
      Digits others = DigitsOf(before);
      std::copy_n(DigitsOf(after).begin(), others.size() - taken,
                  others.begin() + taken);
      std::ranges::sort(others);
      const int window = TripleOf(others);
      if (others[0] == kDead || UsablePartOf(window) != window) continue;
      AddPart(kPatterns + (((2 * way) + odd) * kTriples) + window, row);
    }
  }

 private:
  void AddPart(int key, Channels& row) {
    if (places_[key] < 0) {
      places_[key] = static_cast<int>(parts_.size());
      reader_.ReadBytes(parts_.emplace_back());
    }
    const Channels part = parts_[places_[key]];
    for (int i = 0; i < kChannels; ++i) row[i] += part[i];
  }

  search::NumberReader& reader_;
  Weights& weights_;
  std::vector<Channels> parts_;
  std::vector<int> places_ =
      std::vector(kPatterns + (2 * kWays * kTriples), -1);
};

}  // namespace

void ReadPatterns(search::NumberReader& reader, Weights& weights) {
  std::vector<int> sides;
  for (int triple = 0; triple < kTriples; ++triple) {
    if (UsablePartOf(triple) == triple) sides.push_back(triple);
  }
  PatternReader patterns(reader, weights);
  for (const Way way : {kHorizontal, kDiagonal}) {
    for (const int odd : {0, 1}) {
      for (int higher = 0; higher < kSides; ++higher) {
        for (int lower = 0; lower <= higher; ++lower)
          patterns.Read(way, odd, sides[higher], sides[lower]);
      }
    }
  }
  for (const int odd : {0, 1}) {
    for (const Digits above : {Digits{}, Digits{kOdd}, Digits{kOdd, kOdd},
                               Digits{kOdd, kOdd, kOdd}}) {
      for (const int beneath : sides)
        patterns.Read(kUpright, odd, TripleOf(above), beneath);
    }
  }
  for (const Way way : {kHorizontal, kDiagonal, kUpright}) {
    for (int line = 0; line < kLineCodes; ++line) {
      if (line % 128 < kTriples)
        weights.pattern_of[way][line] = PatternOf(way, line);
    }
  }
}

}  // namespace vierer::ng::network
