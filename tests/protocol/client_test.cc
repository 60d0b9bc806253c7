// Driving other engines, including faulty ones.

#include "protocol/client/client.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <stop_token>
#include <string>
#include <thread>
#include <tuple>

#include "absl/status/status.h"
#include "base/child_process.h"
#include "tests/support/mock_engine.h"

namespace vierer::protocol {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ClientTest = MockEngineTest;

base::Wait Patiently() {
  return {.deadline =
              std::chrono::steady_clock::now() + std::chrono::minutes(2)};
}

Client Greeted(const std::string& fault) {
  Client client(
      base::ChildProcess::Start({kMockEngine, fault, "4 5", "log"}).value());
  EXPECT_EQ(client.Handshake(Patiently()), absl::OkStatus());
  return client;
}

TEST_F(ClientTest, SpeaksUgi) {
  Client client = Greeted("none");
  EXPECT_TRUE(client.NewGame(Patiently()).ok());
  EXPECT_TRUE(client.SetPosition("4/4 a 2", {"1", "2"}, Patiently()).ok());
  EXPECT_EQ(client.Go("nodes 7", Patiently()).value(), "4");
  client.Quit(Patiently());
  EXPECT_EQ(FileText("log"),
            "ugi\nuginewgame\nisready\nposition fen 4/4 a 2 moves 1 2\n"
            "isready\ngo nodes 7\nquit\n");
}

TEST_F(ClientTest, SpellsOptionsAsTheEngineDoes) {
  Client client = Greeted("none");
  EXPECT_TRUE(client.SetOption("skill level", "-2", Patiently()).ok());
  EXPECT_TRUE(client.SetOption("STYLE", "very wild", Patiently()).ok());
  EXPECT_TRUE(client.SetOption("Clear Hash", "", Patiently()).ok());
  EXPECT_THAT(Logged("setoption"),
              ElementsAre("setoption name Skill Level value -2",
                          "setoption name Style value Very Wild",
                          "setoption name Clear Hash"));
}

TEST_F(ClientTest, RefusesWhatTheEngineDoesNotOfferOrTake) {
  Client client = Greeted("none");
  for (const auto& [name, value, why] :
       {std::tuple("Skill", "1", "no option \"Skill\"; it has Skill Level, "),
        {"Skill Level", "10", "a whole number from -2 to 9, not \"10\""},
        {"Skill Level", "high", "a whole number"},
        {"Style", "wild", "one of calm, Very Wild"},
        {"Ponder", "1", "one of true, false"},
        {"Book", "missing", "no such book"}}) {
    const absl::Status status = client.SetOption(name, value, Patiently());
    EXPECT_TRUE(absl::IsInvalidArgument(status)) << status;
    EXPECT_THAT(std::string(status.message()), HasSubstr(why));
  }
}

TEST_F(ClientTest, DoesNotTakeASecondBestmoveForTheNextAnswer) {
  Client client = Greeted("stutter");
  EXPECT_EQ(client.Go("depth 1", Patiently()).value(), "4");
  EXPECT_TRUE(client.SetPosition("4/4 a 2", {}, Patiently()).ok());
  EXPECT_EQ(client.Go("depth 1", Patiently()).value(), "5");
}

TEST_F(ClientTest, IsNotHeldUpByAFloodOnStderr) {
  EXPECT_EQ(Greeted("grumble").Go("depth 1", Patiently()).value(), "4");
}

TEST_F(ClientTest, StopsWaitingWhenToldAndLeavesNoProcess) {
  std::stop_source source;
  const std::jthread stopper([&] {
    EXPECT_TRUE(ComesToHang());
    source.request_stop();
  });
  base::Wait wait = Patiently();
  wait.stop = source.get_token();
  EXPECT_TRUE(absl::IsCancelled(Greeted("stall").Go("depth 1", wait).status()));
  EXPECT_TRUE(HangingProcessesEnd());
}

}  // namespace
}  // namespace vierer::protocol
