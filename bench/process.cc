#include "bench/process.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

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
  base::ProcessOptions options;
  for (int stream = 0; stream < 3; ++stream) {
    FILE* const file = std::tmpfile();
    Require(file != nullptr, "tmpfile");
    streams_[stream].reset(file, std::fclose);
    options.streams[stream] = fileno(file);
  }
  Require(pwrite(fileno(streams_[0].get()), input.data(), input.size(), 0) ==
              std::ssize(input),
          "pwrite");

  start_ = std::chrono::steady_clock::now();
  auto started = base::Process::Start(std::move(command), options);
  if (!started.ok())
    throw std::runtime_error(std::string(started.status().message()));
  process_ = *std::move(started);
}

std::string Process::OutputSoFar() const { return Contents(streams_[1].get()); }

Finished Process::Wait() {
  const base::Process::Exit exit = process_.Wait();
  const std::chrono::duration<double> took =
      std::chrono::steady_clock::now() - start_;
  return {.status = exit.status,
          .out = OutputSoFar(),
          .err = Contents(streams_[2].get()),
          .seconds = took.count(),
          .peak_megabytes = exit.peak_megabytes};
}

Finished RunVierer(std::vector<std::string> arguments,
                   const std::string& input) {
  arguments.insert(arguments.begin(), VIERER_PROGRAM);
  return Process(std::move(arguments), input).Wait();
}

}  // namespace vierer::bench
