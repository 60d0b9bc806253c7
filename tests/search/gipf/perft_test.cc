#include "search/common/perft.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/symmetry.h"
#include "search/limits.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

std::string Count(const Position& position, int depth, int threads = 1) {
  return absl::StrCat(
      search::Perft<Gipf>(position, depth, {.threads = threads}).sequences);
}

TEST(GipfPerft, ReproducesEveryCase) {
  const std::vector<bench::Row> rows = bench::Cases("gipf-perft");
  for (size_t i = 3 % kStride; i < rows.size(); i += kStride) {
    for (const int threads : {1, 2}) {
      EXPECT_EQ(Count(At(rows[i][0]), std::stoi(rows[i][1]), threads),
                rows[i][2])
          << rows[i][0];
    }
  }
}

TEST(GipfPerft, AgreesWithTheBaselineOnRandomPositions) {
  std::string input;
  std::vector<std::string> counts;
  for (const Position& position : RandomPositions(30, 3000)) {
    absl::StrAppend(&input, PositionString(position), "\n");
    counts.push_back(Count(position, 2));
  }
  EXPECT_EQ(bench::Process({VIERER_GIPF_BASELINE, "perft", "2"}, input)
                .Wait()
                .Lines(),
            counts);
}

TEST(GipfPerft, IsKeptBySymmetriesAndAColourSwap) {
  for (const Position& position : RandomPositions(31, 200)) {
    const std::string count = Count(position, 2);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      Position image = Transformed(position, symmetry);
      ASSERT_EQ(Count(image, 2), count);
      image.mover = Opponent(image.mover);
      ASSERT_EQ(Count(image, 2), count);
    }
  }
}

TEST(GipfPerft, SaysWhenALimitCutItShort) {
  EXPECT_FALSE(search::Perft<Gipf>(StartPosition(Rules::kStandard), 50,
                                   {.deadline = search::Clock::now()})
                   .complete);
}

}  // namespace
}  // namespace vierer::gipf
