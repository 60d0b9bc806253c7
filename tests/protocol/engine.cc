#include "tests/protocol/engine.h"

#include <gtest/gtest.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <ctime>
#include <exception>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "base/words.h"

namespace vierer {
namespace {

constexpr std::chrono::milliseconds kTimeout = std::chrono::minutes(2);

void Require(bool holds, absl::string_view otherwise) {
  if (!holds) throw std::runtime_error(std::string(otherwise));
}

base::Pipe Connect(Engine::Wire wire) {
  if (wire == Engine::Wire::kPipe) {
    std::optional<base::Pipe> pipe = base::MakePipe();
    if (!pipe) throw std::runtime_error("no pipe");
    return *std::move(pipe);
  }
  std::array<int, 2> ends = {};
  Require(
      socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0,
      "no socket");
  return {base::Descriptor(ends[0]), base::Descriptor(ends[1])};
}

}  // namespace

std::string LargestBoard(int players) {
  return absl::StrCat(absl::StrJoin(Lines(256, "256"), "/"), " a ", players);
}

std::string WordAfter(absl::string_view key, absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line);
  const auto found = std::ranges::find(words, key);
  return words.end() - found < 2 ? "" : std::string(found[1]);
}

Lines Starting(absl::string_view prefix, const Lines& lines) {
  Lines found;
  std::ranges::copy_if(lines, std::back_inserter(found), [&](const auto& line) {
    return absl::StartsWith(line, prefix);
  });
  return found;
}

Engine::Engine(Wire wire, const std::string& shell) : wire_(wire) {
  base::Pipe in = Connect(Wire::kPipe);
  base::Pipe out = Connect(wire);
  process_ = base::Process::Start(
                 {"sh", "-c", shell + "; exec \"$0\"", VIERER_PROGRAM},
                 {.streams = {in.reading.Number(), out.writing.Number(), 2}})
                 .value();
  input_ = std::move(in.writing);
  output_ = std::move(out.reading);
  input_.SetNonBlocking();
  Send("setoption name Hash value 8");
}

Engine::~Engine() {
  try {
    if (process_.Id() != 0 && std::uncaught_exceptions() == 0) {
      if (input_.IsOpen()) Send("quit");
      EXPECT_EQ(Wait(), 0);
    }
  } catch (const std::runtime_error& failure) {
    ADD_FAILURE() << failure.what();
  }
}

// It reads while it writes, or two full pipes would wait for each other.
void Engine::SendBytes(absl::string_view bytes) {
  while (!bytes.empty()) {
    std::array<base::PollItem, 2> ends = {
        {{.descriptor = input_.Number(), .for_writing = true},
         {output_.Number()}}};
    Require(base::Poll(ends, kTimeout) > 0, "the engine does not read");
    if (!ends[0].ready) {
      Require(ReadMore(), "the engine has ended");
      continue;
    }
    const size_t written = input_.Write(bytes).value_or(0);
    Require(written > 0, "the engine has closed its input");
    bytes.remove_prefix(written);
  }
}

void Engine::Send(absl::string_view lines) {
  SendBytes(absl::StrCat(lines, "\n"));
}

Lines Engine::Until(absl::string_view prefix) {
  Lines lines;
  while (std::optional<std::string> line = NextLine()) {
    if (absl::StartsWith(lines.emplace_back(*std::move(line)), prefix)) {
      return lines;
    }
  }
  throw std::runtime_error(absl::StrCat("the engine ended before ", prefix));
}

Lines Engine::Do(absl::string_view lines) {
  Send(absl::StrCat(lines, "\nisready"));
  Lines said = Until("readyok");
  said.pop_back();
  return said;
}

std::string Engine::Query(absl::string_view query) {
  Send(absl::StrCat("query ", query));
  const Lines said = Until("response ");
  EXPECT_EQ(Starting("info string error", said), Lines());
  return std::string(absl::StripPrefix(said.back(), "response "));
}

std::string Engine::BestMove(absl::string_view lines) {
  Send(lines);
  return WordAfter("bestmove", Until("bestmove").back());
}

Lines Engine::Rest() {
  Lines lines;
  while (std::optional<std::string> line = NextLine()) {
    lines.push_back(*std::move(line));
  }
  return lines;
}

int Engine::Wait() {
  if (output_.IsOpen()) Rest();
  Require(process_.WaitFor(kTimeout).has_value(), "the engine still runs");
  return process_.Wait().status;
}

std::chrono::nanoseconds Engine::ProcessorTime() const {
  clockid_t clock = 0;
  timespec time = {};
  Require(clock_getcpuclockid(process_.Id(), &clock) == 0 &&
              clock_gettime(clock, &time) == 0,
          "the engine's clock cannot be read");
  return std::chrono::seconds(time.tv_sec) +
         std::chrono::nanoseconds(time.tv_nsec);
}

std::optional<std::string> Engine::NextLine() {
  size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (ReadMore()) continue;
    Require(unread_.empty(), "the last line has no end");
    return std::nullopt;
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

bool Engine::ReadMore() {
  Require(base::PollOne({output_.Number()}, kTimeout), "the engine is silent");
  std::string written;
  if (!output_.Read(written)) return false;
  if (wire_ == Wire::kPackets) {
    EXPECT_EQ(written.find('\n'), written.size() - 1) << written;
  }
  absl::StrAppend(&unread_, written);
  return true;
}

}  // namespace vierer
