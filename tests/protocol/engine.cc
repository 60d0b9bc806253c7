#include "tests/protocol/engine.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <exception>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/words.h"

namespace vierer {
namespace {

constexpr std::chrono::milliseconds kPatience = std::chrono::minutes(2);

void Require(bool holds, absl::string_view otherwise) {
  if (!holds) throw std::runtime_error(std::string(otherwise));
}

void Close(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

pid_t Spawn(const std::string& shell, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  // The program must not inherit that this one ignores SIGPIPE.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 4> words = {"sh", "-c", shell + "; exec \"$0\"",
                                      VIERER_PROGRAM};
  std::array<char*, 5> pointers = {};
  std::ranges::transform(words, pointers.begin(),
                         [](std::string& word) { return word.data(); });
  pid_t id = 0;
  const int error =
      posix_spawnp(&id, "sh", &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  Require(error == 0, "cannot start the engine");
  return id;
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
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  std::array<int, 2> in = {};
  std::array<int, 2> out = {};
  Require(pipe2(in.data(), O_CLOEXEC) == 0, "no pipe");
  Require(
      (wire == Wire::kPipe ? pipe2(out.data(), O_CLOEXEC)
                           : socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC,
                                        0, out.data())) == 0,
      "no pipe");
  id_ = Spawn(shell, in[0], out[1]);
  Close(in[0]);
  Close(out[1]);
  input_ = in[1];
  output_ = out[0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
  Send("setoption name Hash value 8");
}

Engine::~Engine() {
  try {
    if (id_ != 0 && std::uncaught_exceptions() == 0) {
      if (input_ >= 0) Send("quit");
      EXPECT_EQ(Wait(), 0);
    }
  } catch (const std::runtime_error& failure) {
    ADD_FAILURE() << failure.what();
  }
  if (id_ != 0) {
    Signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  CloseInput();
  CloseOutput();
}

// It reads while it writes, or two full pipes would wait for each other.
void Engine::SendBytes(absl::string_view bytes) {
  while (!bytes.empty()) {
    std::array<pollfd, 2> ends = {{{input_, POLLOUT, 0}, {output_, POLLIN, 0}}};
    Require(poll(ends.data(), ends.size(), kPatience.count()) > 0,
            "the engine does not read");
    if (ends[0].revents == 0) {
      Require(ReadMore(), "the engine has ended");
      continue;
    }
    const ssize_t written = write(input_, bytes.data(), bytes.size());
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

void Engine::CloseInput() { Close(input_); }
void Engine::CloseOutput() { Close(output_); }
void Engine::Signal(int signal) const { kill(id_, signal); }

int Engine::Wait() {
  if (output_ >= 0) Rest();
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  int status = 0;
  rusage usage = {};
  while (wait4(id_, &status, WNOHANG, &usage) == 0) {
    Require(std::chrono::steady_clock::now() < deadline, "the engine lives on");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  id_ = 0;
  peak_megabytes_ = static_cast<double>(usage.ru_maxrss) / 1024;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::chrono::nanoseconds Engine::ProcessorTime() const {
  clockid_t clock = 0;
  timespec time = {};
  Require(
      clock_getcpuclockid(id_, &clock) == 0 && clock_gettime(clock, &time) == 0,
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
  pollfd end = {output_, POLLIN, 0};
  Require(poll(&end, 1, kPatience.count()) > 0, "the engine is silent");
  std::array<char, 1 << 17> bytes;
  const ssize_t count = read(output_, bytes.data(), bytes.size());
  if (count <= 0) return false;
  const absl::string_view written(bytes.data(), count);
  if (wire_ == Wire::kPackets) {
    EXPECT_EQ(written.find('\n'), written.size() - 1) << written;
  }
  absl::StrAppend(&unread_, written);
  return true;
}

}  // namespace vierer
