#include "base/posix/process.h"

#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "base/child_process.h"
#include "base/errors.h"
#include "base/message.h"

namespace vierer::base::process_test {
namespace {

Wait Within(int milliseconds) {
  return {.deadline = std::chrono::steady_clock::now() +
                      std::chrono::milliseconds(milliseconds)};
}
Wait Patiently() { return Within(120'000); }

std::unique_ptr<ChildProcess> Started(const std::vector<std::string>& command) {
  return ChildProcess::Start(command).value();
}

TEST(Process, ReportsTheExitStatusOrTheSignal) {
  EXPECT_EQ(Process::Start({"sh", "-c", "exit 3"})->Wait().status, 3);
  Process sleeper = Process::Start({"sleep", "600"}).value();
  EXPECT_FALSE(sleeper.WaitFor(std::chrono::milliseconds(1)));
  sleeper.Signal(SIGTERM);
  EXPECT_EQ(sleeper.Wait().status, -SIGTERM);
}

TEST(Process, IsKilledWithItsObject) {
  const int id = Process::Start({"sleep", "600"})->Id();
  EXPECT_EQ(kill(id, 0), -1);
}

TEST(ChildProcess, CarriesLinesLongerThanAPipeHoldsBothWaysAtOnce) {
  const auto child = Started({"sh", "-c", "head -n 1 | tr x z; echo end"});
  const std::string line(300'000, 'x');
  EXPECT_TRUE(child->Write(line + "y", Patiently()).ok());
  EXPECT_EQ(child->Read(Patiently()).value(),
            std::string(line.size(), 'z') + "y");
  EXPECT_EQ(child->Read(Patiently()).value(), "end");
  EXPECT_TRUE(absl::IsUnavailable(child->Read(Patiently()).status()));
}

TEST(ChildProcess, NamesAProgramThatIsNotThere) {
  EXPECT_EQ(ChildProcess::Start({"./nowhere"}).status().message(),
            "cannot start ./nowhere: No such file or directory");
}

TEST(ChildProcess, GivesUpWritingToOneThatDoesNotRead) {
  EXPECT_EQ(
      Started({"sleep", "600"})->Write(std::string(1 << 20, 'x'), Within(50)),
      Error(Message("input-not-read"), absl::StatusCode::kDeadlineExceeded));
}

TEST(ChildProcess, SurvivesWritingToOneThatHasEnded) {
  EXPECT_TRUE(absl::IsUnavailable(
      Started({"true"})->Write(std::string(1 << 20, 'x'), Patiently())));
}

TEST(ChildProcess, DoesNotInheritThePipesOfAnother) {
  const auto descriptors = [] {
    return Started({"sh", "-c", "ls /proc/self/fd | wc -l"})
        ->Read(Patiently())
        .value();
  };
  const std::string alone = descriptors();
  const auto other = Started({"cat"});
  EXPECT_EQ(descriptors(), alone);
}

}  // namespace
}  // namespace vierer::base::process_test
