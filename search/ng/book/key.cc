#include "search/ng/book/key.h"

#include <algorithm>

#include "engine/ng/board.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "engine/ng/word_game.h"

namespace vierer::ng {
namespace {

uint64_t Binomial(int n, int k) {
  uint64_t ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

uint64_t Unmirrored(OneWord mine, OneWord open) {
  constexpr Size kSize = kClassicSize;
  constexpr OneWord kColumn = (OneWord{1} << kSize.height) - 1;
  uint64_t skyline = 0;
  uint64_t owners = 0;
  for (int column = 0; column < kSize.width; ++column) {
    const Cell top = kSize.At(column, 0);
    const int free = Count((open >> top) & kColumn);
    const int height = kSize.height - free;
    skyline = (skyline << 3) | height;
    owners = (owners << height) | (((mine >> top) & kColumn) >> free);
  }
  return (skyline << BookKey::kMaxStones) | owners;
}

}  // namespace

bool BookKey::Covers(const Position& position) {
  return IsConnectFour(position) && position.Stones() <= kMaxStones;
}

BookKey BookKey::Of(const Position& position) {
  const WordPosition<Classic> words(position);
  return Of(words.stones[words.mover], words.open);
}

BookKey BookKey::Of(OneWord mine, OneWord open) {
  const auto& frame = Classic::frame;
  return BookKey(
      std::min(Unmirrored(mine, open),
               Unmirrored(frame.Mirrored(mine), frame.Mirrored(open))));
}

int BookKey::Stones() const {
  int stones = 0;
  for (uint32_t rest = Skyline(); rest != 0; rest >>= 3) {
    stones += static_cast<int>(rest & 7);
  }
  return stones;
}

bool BookKey::IsBalanced() const { return Count(Owners()) == Stones() / 2; }

size_t BookKey::Colourings() const { return Binomial(Stones(), Stones() / 2); }

// In the combinatorial number system.
size_t BookKey::Colouring() const {
  size_t number = 0;
  int seen = 0;
  for (OneWord rest = Owners(); rest != 0; rest &= rest - 1) {
    number += Binomial(First(rest), ++seen);
  }
  return number;
}

}  // namespace vierer::ng
