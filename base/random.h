// Hashes and random numbers that are the same on every system: SplitMix64, of
// Steele, Lea and Flood (2014).

#pragma once

#include <cstdint>

namespace vierer::base {

constexpr uint64_t Scramble(uint64_t word) {
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

class Random {
 public:
  explicit Random(uint64_t seed) : state_(Scramble(seed)) {}

  uint64_t Next() { return Scramble(state_ += 0x9e3779b97f4a7c15); }
  // From 0 to `count` - 1.
  int Below(int count) {
    return static_cast<int>(((Next() >> 32) * count) >> 32);
  }
  // Greater than 0 and less than 1.
  double Fraction() {
    return (static_cast<double>(Next() >> 12) + 0.5) * 0x1p-52;
  }

 private:
  uint64_t state_;
};

}  // namespace vierer::base
