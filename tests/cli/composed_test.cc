// Composed GIPF positions with hundreds of thousands of moves.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "bench/process.h"
#include "tests/support/gipf.h"

namespace vierer::cli {
namespace {

// Black has no reserve, so nearly all of the 315,344 moves are keys.
constexpr char kManyKeys[] =
    "B1WB/1W3/2W3/BBWWWWB/1B1W2/BB1B1/3W w 0 0 standard";

// Runs it with 1 MB of tables, and checks its memory and the size of its
// output.
std::string OutputWithinBounds(const std::vector<std::string>& arguments,
                               const std::string& input = "") {
  const bench::Finished finished = bench::RunVierer(arguments, input);
  EXPECT_EQ(finished.status, 0);
  EXPECT_LT(finished.out.size(), 1'000'000);
  if (kStride == 1) {  // A sanitizer needs memory of its own.
    EXPECT_LT(finished.peak_megabytes, 1 + 50);
  }
  return finished.out;
}

TEST(Composed, SolveCutsTheKeysAndSaysSo) {
  const std::string text =
      OutputWithinBounds({"solve", "--hash=1", "--position", kManyKeys});
  EXPECT_LT(text.size(), 10'000);
  EXPECT_THAT(text, testing::EndsWith(" more, too many to list\n"));

  const auto answer = nlohmann::json::parse(OutputWithinBounds(
      {"solve", "--json", "--tree", "--hash=1", "--position", kManyKeys}));
  EXPECT_EQ(answer["complete"], true);
  EXPECT_EQ(answer["keys"].size() + answer["keys_omitted"].get<size_t>(),
            311'376);
}

TEST(Composed, AnalyseFindsTheWinWithinItsMemory) {
  for (const std::string search : {"alphabeta", "mcts"}) {
    EXPECT_THAT(
        OutputWithinBounds({"analyse", "--hash=1", "--threads=64", "--depth=2",
                            "--search", search, "--position", kManyKeys}),
        testing::HasSubstr("\nwins in 1 move "));
  }
}

TEST(Composed, TheProtocolCutsTheKeys) {
  EXPECT_THAT(
      OutputWithinBounds(
          {}, std::string("setoption name Hash value 1\nposition fen ") +
                  kManyKeys + "\ngo mate 1\n"),
      testing::HasSubstr(R"("keys_omitted":)"));
}

}  // namespace
}  // namespace vierer::cli
