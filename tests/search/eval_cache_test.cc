#include "search/common/eval_cache.h"

#include <gtest/gtest.h>

#include <cstdint>

namespace vierer::search {
namespace {

TEST(EvalCache, GivesAValueBackForItsOwnKeyAlone) {
  constexpr uint64_t kSamePlace = uint64_t{1} << 40;
  EvalCache eval_cache;
  EXPECT_EQ(eval_cache.Of(0, [] { return -7; }), -7);
  EXPECT_EQ(eval_cache.Of(0, [] { return 1; }), -7);
  EXPECT_EQ(eval_cache.Of(kSamePlace, [] { return 2; }), 2);
}

}  // namespace
}  // namespace vierer::search
