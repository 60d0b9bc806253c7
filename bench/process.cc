#include "bench/process.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"

namespace vierer::bench {
namespace {

void Require(bool worked, const std::string& what) {
  if (!worked) throw std::system_error(errno, std::generic_category(), what);
}

std::string Contents(FILE* file) {
  struct stat status = {};
  Require(fstat(fileno(file), &status) == 0, "fstat");
  std::string text(status.st_size, '\0');
  Require(pread(fileno(file), text.data(), text.size(), 0) == status.st_size,
          "pread");
  return text;
}

}  // namespace

std::vector<std::string> Finished::Lines() const {
  return absl::StrSplit(out, '\n', absl::SkipEmpty());
}

Process::Process(std::vector<std::string> command, const std::string& input) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    streams_[stream].reset(std::tmpfile());
    Require(streams_[stream] != nullptr, "tmpfile");
    posix_spawn_file_actions_adddup2(&actions, fileno(streams_[stream].get()),
                                     stream);
  }
  Require(pwrite(fileno(streams_[0].get()), input.data(), input.size(), 0) ==
              std::ssize(input),
          "pwrite");

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  // A caller that runs in the background ignores SIGINT. The program must not
  // inherit that.
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  start_ = std::chrono::steady_clock::now();
  const int error = posix_spawnp(&id_, words[0], &actions, &attributes,
                                 words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  Require(error == 0, command[0]);
}

std::string Process::OutputSoFar() const { return Contents(streams_[1].get()); }

void Process::Signal(int signal) const { kill(id_, signal); }

Finished Process::Wait() {
  int status = 0;
  rusage usage = {};
  Require(wait4(id_, &status, 0, &usage) == id_, "wait4");
  const std::chrono::duration<double> took =
      std::chrono::steady_clock::now() - start_;
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          .out = OutputSoFar(),
          .err = Contents(streams_[2].get()),
          .seconds = took.count(),
          .peak_megabytes = static_cast<double>(usage.ru_maxrss) / 1024};
}

void Process::Close::operator()(FILE* file) const {
  static_cast<void>(std::fclose(file));
}

Finished RunVierer(std::vector<std::string> arguments,
                   const std::string& input) {
  arguments.insert(arguments.begin(), VIERER_PROGRAM);
  return Process(std::move(arguments), input).Wait();
}

}  // namespace vierer::bench
