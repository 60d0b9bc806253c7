// Games of our own, written in the notations of gipf.com and WebGipf. Unlike
// the real records from those sources, these are in every clone.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "bench/process.h"

namespace vierer::cli::foreign_records_test {
namespace {

std::string FinalPosition(const std::string& record) {
  const bench::Finished run = bench::RunVierer({"show", "--json", "-"}, record);
  EXPECT_EQ(run.status, 0) << run.err;
  return nlohmann::json::parse(run.out).value("position", "");
}

// White builds a row on e2 to e5, and leaves the GIPF piece standing.
TEST(ForeignRecords, ATournamentGameReadsAlikeInEachNotation) {
  for (const char* record :
       {"Ge2\nGh5\ne1-e3\nh2\ne1-e4\nh3\ne1-e5;xe2,e3,e4\nb2\n",
        "1. Ge2 (16)\nGh5 (16)\n2. e1-e3 (15)\nh2 (15)\n3. e1-e4 (14)\nh3 "
        "(14)\n4. e1-e5;xe2,e3,e4 (16)\nb2 (13)\n",
        "GWe1-e2 GKi5-h5 We1-e2 Ki1-h2 We1-e2 Ki2-h3 We1-e2 xe2,e3,e4 "
        "Ka1-b2\n"}) {
    EXPECT_EQ(FinalPosition(record), "b3/5/6/3W3/6/5/bb1B w 16 13 tournament -")
        << record;
  }
}

TEST(ForeignRecords, WebGipfWritesTheBasicSetupAsMoves) {
  EXPECT_EQ(FinalPosition("We1-e2 Ka1-b2 Wa5-b5 Ke9-e8 Wi5-h5 Ki1-h2 We1-e2 "
                          "Ka3-b3 We1-e2 Ka4-b4 We1-e2 xe2,e3,e4,e5\n"),
            "bbbw/5/6/6b/6/5/b2w b 13 10 basic");
}

TEST(ForeignRecords, AnIllegalTurnIsRefusedWithItsLine) {
  const bench::Finished run = bench::RunVierer(
      {"show", "-"}, "Ge2\nGh5\ne1-e3\nh2\ne1-e4\nh3\ne1-e5;xb2\nb2\n");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("line 7: turn 7"));
}

}  // namespace
}  // namespace vierer::cli::foreign_records_test
