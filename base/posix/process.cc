#include "base/posix/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "base/environment.h"
#include "base/errors.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace vierer::base {
namespace {

using std::chrono::milliseconds;

#ifdef __APPLE__
constexpr int kCloseOtherDescriptors = POSIX_SPAWN_CLOEXEC_DEFAULT;
constexpr char kUrlOpener[] = "open";
#else
constexpr int kCloseOtherDescriptors = 0;
constexpr char kUrlOpener[] = "xdg-open";
#endif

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
                               kCloseOtherDescriptors |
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
  if (error != 0) {
    return Error("cannot-start", command.front(),
                 std::generic_category().message(error));
  }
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
      {"/bin/sh", "-c", R"("$0" "$1" </dev/null >/dev/null 2>&1 &)", kUrlOpener,
       url},
      {.new_session = true});
  return shell.ok() && shell->Wait().status == 0;
}

std::optional<Pipe> MakePipe() {
  std::array<int, 2> ends = {};
#ifdef __APPLE__
  // There, Process::Start() closes what it does not pass on.
  if (pipe(ends.data()) != 0) return std::nullopt;
#else
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
#endif
  return Pipe{.reading = Descriptor(ends[0]), .writing = Descriptor(ends[1])};
}

}  // namespace vierer::base
