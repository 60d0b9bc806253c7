// A session in a host without threads, as the site has it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <thread>
#include <vector>

#include "absl/strings/string_view.h"
#include "protocol/session.h"

namespace vierer::no_thread_test {
namespace {

using testing::StartsWith;

// The last line of the answer, from a host that asks to stop at its third poll.
std::string LastLine(absl::string_view position, absl::string_view go) {
  const std::thread::id caller = std::this_thread::get_id();
  std::vector<std::string> lines = {""};
  int polls = 0;
  protocol::Session session(
      [&](absl::string_view line) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        lines.emplace_back(line);
      },
      {.threads = 1, .hash_megabytes = 8, .poll_for_stop = [&] {
         return ++polls >= 3;
       }});
  session.Hear(position);
  session.Hear(go);
  EXPECT_GE(polls, 3) << go;
  return lines.back();
}

TEST(NoThread, EverySearchEndsWhenTheHostAsks) {
  for (const char* position :
       {"position startpos moves e1e3",
        "position fen 12/12/12/12/12/12/12 a 2 moves 6"}) {
    for (const char* go : {"go infinite", "go mate 40", "go defend p1 40",
                           "go review movetime 100000000"}) {
      EXPECT_THAT(LastLine(position, go), StartsWith("bestmove")) << go;
    }
    EXPECT_EQ(LastLine(position, "go perft 30"), "done");
  }
}

TEST(NoThread, AnInfiniteSearchThatHasEndedStillWaitsForTheHost) {
  EXPECT_EQ(LastLine("position fen 121212", "go infinite"), "bestmove 1");
}

}  // namespace
}  // namespace vierer::no_thread_test
