#include "base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <memory>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "base/descriptor.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::base {
namespace {

using std::chrono::milliseconds;

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

absl::Status CannotStart(absl::string_view program, int error) {
  return Error("cannot start ", program, ": ",
               std::generic_category().message(error));
}

// `streams` become its stdin, stdout and stderr. Group 0 is a new one.
absl::Status Spawn(std::vector<std::string> command, std::array<int, 3> streams,
                   pid_t group, pid_t& id) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  }
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(),
                         [](std::string& word) { return word.data(); });
  pid_t started = 0;
  const int error = posix_spawnp(&started, command.front().c_str(), &actions,
                                 &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return CannotStart(command.front(), error);
  id = started;
  return absl::OkStatus();
}

// As write(), but a closed pipe is only an error, and raises no signal.
ssize_t WriteQuietly(const Descriptor& pipe, absl::string_view bytes) {
  sigset_t broken;
  sigset_t before;
  sigemptyset(&broken);
  sigaddset(&broken, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken, &before);
  const ssize_t written = write(pipe.Number(), bytes.data(), bytes.size());
  const int error = errno;
  const timespec at_once = {};
  sigtimedwait(&broken, nullptr, &at_once);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  errno = error;
  return written;
}

bool MayRetry() { return errno == EAGAIN || errno == EINTR; }

// Appends what is there, and returns its size. Closes a pipe that has ended.
size_t ReadSome(Descriptor& pipe, std::string& bytes) {
  std::array<char, 1 << 16> chunk;
  const ssize_t count = read(pipe.Number(), chunk.data(), chunk.size());
  if (count == 0 || (count < 0 && !MayRetry())) pipe = Descriptor();
  if (count <= 0) return 0;
  bytes.append(chunk.data(), count);
  return count;
}

absl::Status Flood(absl::string_view what, size_t bytes) {
  return absl::ResourceExhaustedError(
      absl::StrCat("it wrote ", what, "over ", bytes >> 20, " MB"));
}

// The pipes close a moment before the exit status can be had.
std::string HowItEnded(pid_t id) {
  for (int tries = 0; tries < 500; ++tries) {
    siginfo_t ending = {};
    if (waitid(P_PID, id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0) break;
    if (ending.si_pid != 0) {
      return absl::StrCat(ending.si_code == CLD_EXITED
                              ? "it ended with status "
                              : "it was ended by signal ",
                          ending.si_status);
    }
    std::this_thread::sleep_for(milliseconds(1));
  }
  return "it closed its input or output";
}

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& command) {
  if (command.empty()) return Error("the command is empty");
  std::array<Pipe, 4> pipes;
  for (Pipe& pipe : pipes) {
    std::array<int, 2> ends = {};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      return CannotStart(command.front(), errno);
    }
    pipe = {.reading = Descriptor(ends[0]), .writing = Descriptor(ends[1])};
  }
  auto& [lifeline, input, output, errors] = pipes;
  std::unique_ptr<ChildProcess> child(new ChildProcess);

  // The guard reads a pipe that closes when this process ends, even by SIGKILL,
  // and then kills its own group. A parent-death signal would miss the
  // program's children, such as the engine behind a wrapper script.
  const int line = lifeline.reading.Number();
  VIERER_TRY(Spawn({"/bin/sh", "-c", "trap '' HUP TERM; read _; kill -KILL 0"},
                   {line, line, line}, 0, child->guard_));
  VIERER_TRY(Spawn(command,
                   {input.reading.Number(), output.writing.Number(),
                    errors.writing.Number()},
                   child->guard_, child->program_));

  child->lifeline_ = std::move(lifeline.writing);
  child->input_ = std::move(input.writing);
  child->output_ = std::move(output.reading);
  child->errors_ = std::move(errors.reading);
  for (const Descriptor* end :
       {&child->input_, &child->output_, &child->errors_}) {
    fcntl(end->Number(), F_SETFL, O_NONBLOCK);
  }
  return child;
}

ChildProcess::~ChildProcess() {
  if (guard_ != 0) kill(-guard_, SIGKILL);
  for (const pid_t id : {program_, guard_}) {
    if (id == 0) continue;
    kill(id, SIGKILL);  // It may have left the group.
    waitpid(id, nullptr, 0);
  }
}

absl::Status ChildProcess::Write(absl::string_view line, const Wait& wait) {
  answered_ = 0;
  const std::string bytes = absl::StrCat(line, "\n");
  for (absl::string_view rest = bytes; !rest.empty();) {
    VIERER_TRY(Await(/*writing=*/true, wait));
    const ssize_t written = WriteQuietly(input_, rest);
    if (written < 0 && !MayRetry()) return Ended();
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ChildProcess::Read(const Wait& wait) {
  size_t end = buffer_.find('\n', taken_);
  while (end == std::string::npos) {
    buffer_.erase(0, std::exchange(taken_, 0));
    const size_t held = buffer_.size();
    if (held > kLongestLine) return Flood("a line of ", kLongestLine);
    if (!output_.IsOpen()) return Ended();
    VIERER_TRY(Await(/*writing=*/false, wait));
    end = buffer_.find('\n', held);
  }
  std::string line = buffer_.substr(taken_, end - taken_);
  taken_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

// Takes in stdout and stderr even while writing, lest each side wait for the
// other to read.
absl::Status ChildProcess::Await(bool writing, const Wait& wait) {
  constexpr milliseconds kBetweenLooksAtStop(50);
  if (wait.stop.stop_requested()) return absl::CancelledError("stopped");
  if (std::max(answered_, buffer_.size()) > kLongestAnswer) {
    return Flood("", kLongestAnswer);
  }
  const auto left = std::chrono::ceil<milliseconds>(
      wait.deadline - std::chrono::steady_clock::now());
  if (left <= milliseconds(0)) {
    return absl::DeadlineExceededError(writing ? "it did not read its input"
                                               : "it did not answer");
  }
  std::array<pollfd, 3> watched = {
      {{output_.Number(), POLLIN, 0},
       {errors_.Number(), POLLIN, 0},
       {writing ? input_.Number() : -1, POLLOUT, 0}}};
  poll(watched.data(), watched.size(),
       static_cast<int>(std::min(left, kBetweenLooksAtStop).count()));
  if (watched[0].revents != 0) answered_ += ReadSome(output_, buffer_);
  if (watched[1].revents != 0) ReadErrors();
  return absl::OkStatus();
}

void ChildProcess::ReadErrors() {
  constexpr size_t kKept = 200;
  ReadSome(errors_, last_errors_);
  if (last_errors_.size() > kKept) {
    last_errors_.erase(0, last_errors_.size() - kKept);
  }
}

absl::Status ChildProcess::Ended() {
  std::string message = HowItEnded(program_);
  ReadErrors();
  const std::vector<absl::string_view> lines = Words(last_errors_, "\r\n");
  if (!lines.empty()) {
    absl::StrAppend(&message, ", saying \"", lines.back(), "\"");
  }
  return absl::UnavailableError(message);
}

}  // namespace vierer::base
