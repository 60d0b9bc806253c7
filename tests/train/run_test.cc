// The trainer in C++, as a program.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "bench/process.h"
#include "tests/support/scratch.h"

namespace vierer::train {
namespace {

using ::testing::HasSubstr;

TEST(Train, ReadsNumbersAsDecimalAndNamesAnUnknownFlag) {
  const auto weights = [](const char* flag) {
    return bench::Process({VIERER_TRAINER, "train-weights", flag}).Wait();
  };
  for (const char* flag : {"--steps=0x1", "--steps=-1", "--steps=0",
                           "--rate=0x.01", "--rate=nan"}) {
    EXPECT_EQ(weights(flag).status, 2) << flag;
  }
  EXPECT_THAT(weights("--stebs").err,
              HasSubstr("no flag \"--stebs\"; did you mean --steps?"));
}

TEST(Train, TheBookReplacesNoOtherFile) {
  const Scratch scratch;
  std::ofstream(scratch / "notes") << "mine";
  const bench::Finished run =
      bench::Process({VIERER_TRAINER, "book", "--output", scratch / "notes"})
          .Wait();
  EXPECT_THAT(run.err, HasSubstr("notes exists and is no book"));
  EXPECT_EQ(FileText(scratch / "notes"), "mine");
}

}  // namespace
}  // namespace vierer::train
