#include "base/process.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::base {
namespace {

using std::chrono::milliseconds;

absl::Status CannotStart(absl::string_view program, int error) {
  return Error("cannot-start", program, std::generic_category().message(error));
}

// Appends what has arrived, and returns its size. Closes a pipe that has ended.
size_t ReadSome(Descriptor& pipe, std::string& bytes) {
  const std::optional<size_t> count = pipe.Read(bytes);
  if (!count) pipe = Descriptor();
  return count.value_or(0);
}

Message HowItEnded(Process& program) {
  // The pipes close a moment before the exit status is known.
  const std::optional<Process::Exit> exit = program.WaitFor(milliseconds(500));
  if (!exit) return Message("pipe-closed");
  return exit->status >= 0 ? Message("exit-status", exit->status)
                           : Message("exit-signal", -exit->status);
}

}  // namespace

absl::StatusOr<Process> Process::Start(std::vector<std::string> command,
                                       const ProcessOptions& options) {
  if (command.empty()) return Error("command-empty");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_adddup2(&actions, options.streams[stream], stream);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  if (options.reset_signals) sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, options.group.value_or(0));
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                               (options.group ? POSIX_SPAWN_SETPGROUP : 0) |
                               (options.new_session ? POSIX_SPAWN_SETSID : 0));

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(),
                         [](std::string& word) { return word.data(); });
  pid_t id = 0;
  const int error = posix_spawnp(&id, command.front().c_str(), &actions,
                                 &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return CannotStart(command.front(), error);
  Process process;
  process.id_ = id;
  return process;
}

Process::~Process() {
  Signal(SIGKILL);
  Wait();
}

void Process::Signal(int signal) const {
  if (id_ != 0) kill(id_, signal);
}

Process::Exit Process::Wait() {
  while (id_ != 0) Reap(0);
  return exit_;
}

std::optional<Process::Exit> Process::WaitFor(milliseconds timeout) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  for (Reap(WNOHANG); id_ != 0; Reap(WNOHANG)) {
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(milliseconds(1));
  }
  return exit_;
}

void Process::Reap(int flags) {
  if (id_ == 0) return;
  int status = 0;
  rusage usage = {};
  const pid_t ended = wait4(id_, &status, flags, &usage);
  if (ended == 0 || (ended < 0 && errno == EINTR)) return;
  id_ = 0;
  exit_ = {
      .status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
      .peak_megabytes = static_cast<double>(usage.ru_maxrss) / 1024};
}

bool OpenBrowser(const std::string& url) {
  absl::StatusOr<Process> shell = Process::Start(
      {"/bin/sh", "-c", R"(xdg-open "$0" </dev/null >/dev/null 2>&1 &)", url},
      {.new_session = true});
  return shell.ok() && shell->Wait().status == 0;
}

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& command) {
  if (command.empty()) return Error("command-empty");
  std::array<Pipe, 4> pipes;
  for (Pipe& pipe : pipes) {
    std::optional<Pipe> made = MakePipe();
    if (!made) return CannotStart(command.front(), errno);
    pipe = *std::move(made);
  }
  auto& [guard_input, input, output, errors] = pipes;
  std::unique_ptr<ChildProcess> child(new ChildProcess);

  // The guard reads a pipe that closes when this process ends, even by SIGKILL,
  // and then kills its own group. A parent-death signal would miss the
  // program's children, such as the engine behind a wrapper script.
  const int line = guard_input.reading.Number();
  VIERER_TRY_ASSIGN(
      child->guard_,
      Process::Start(
          {"/bin/sh", "-c", "trap '' HUP TERM; read _; kill -KILL 0"},
          {.streams = {line, line, line}, .group = 0, .reset_signals = false}));
  const ProcessOptions options = {
      .streams = {input.reading.Number(), output.writing.Number(),
                  errors.writing.Number()},
      .group = child->guard_.Id(),
      .reset_signals = false};
  VIERER_TRY_ASSIGN(child->program_, Process::Start(command, options));

  child->guard_input_ = std::move(guard_input.writing);
  child->input_ = std::move(input.writing);
  child->output_ = std::move(output.reading);
  child->errors_ = std::move(errors.reading);
  for (const Descriptor* end :
       {&child->input_, &child->output_, &child->errors_}) {
    end->SetNonBlocking();
  }
  return child;
}

// `program_` also kills its process, in case that has left the group.
ChildProcess::~ChildProcess() {
  if (guard_.Id() != 0) kill(-guard_.Id(), SIGKILL);
}

absl::Status ChildProcess::Write(absl::string_view line, const Wait& wait) {
  answered_ = 0;
  const std::string bytes = absl::StrCat(line, "\n");
  for (absl::string_view rest = bytes; !rest.empty();) {
    VIERER_TRY(Await(/*writing=*/true, wait));
    const std::optional<size_t> written = input_.Write(rest);
    if (!written) return Ended();
    rest.remove_prefix(*written);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ChildProcess::Read(const Wait& wait) {
  size_t end = buffer_.find('\n', taken_);
  while (end == std::string::npos) {
    buffer_.erase(0, std::exchange(taken_, 0));
    const size_t held = buffer_.size();
    if (held > kMaxLineBytes)
      return Error(Message("output-line-too-long", kMaxLineBytes >> 20),
                   absl::StatusCode::kResourceExhausted);
    if (!output_.IsOpen()) return Ended();
    VIERER_TRY(Await(/*writing=*/false, wait));
    end = buffer_.find('\n', held);
  }
  std::string line = buffer_.substr(taken_, end - taken_);
  taken_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

// Reads stdout and stderr even while writing. Otherwise both sides could block
// on a full pipe.
absl::Status ChildProcess::Await(bool writing, const Wait& wait) {
  constexpr milliseconds kStopCheckInterval(50);
  if (wait.stop.stop_requested())
    return Error(Message("stopped"), absl::StatusCode::kCancelled);
  if (std::max(answered_, buffer_.size()) > kMaxAnswerBytes) {
    return Error(Message("too-much-output", kMaxAnswerBytes >> 20),
                 absl::StatusCode::kResourceExhausted);
  }
  const auto left = std::chrono::ceil<milliseconds>(
      wait.deadline - std::chrono::steady_clock::now());
  if (left <= milliseconds(0)) {
    return Error(writing ? Message("input-not-read") : Message("no-answer"),
                 absl::StatusCode::kDeadlineExceeded);
  }
  std::array<PollItem, 3> pipes = {
      {{output_.Number()},
       {errors_.Number()},
       {.descriptor = writing ? input_.Number() : -1, .for_writing = true}}};
  Poll(pipes, std::min(left, kStopCheckInterval));
  if (pipes[0].ready) answered_ += ReadSome(output_, buffer_);
  if (pipes[1].ready) ReadErrors();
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
  Message message = HowItEnded(program_);
  ReadErrors();
  const std::vector<absl::string_view> lines = Words(last_errors_, "\r\n");
  if (!lines.empty()) message = Message("saying", message, lines.back());
  return Error(message, absl::StatusCode::kUnavailable);
}

}  // namespace vierer::base
