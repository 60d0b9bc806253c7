// Runs a program as a user would, and measures it.

#pragma once

#include <array>
#include <chrono>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "base/posix/process.h"

namespace vierer::bench {

struct Finished {
  int status = 0;  // The exit status, or the signal's number negated.
  std::string out;
  std::string err;
  double seconds = 0;  // By the wall clock, start-up included.
  double peak_megabytes = 0;

  std::vector<std::string> Lines() const;
};

class Process {
 public:
  // Throws if the program cannot be started.
  explicit Process(std::vector<std::string> command,
                   const std::string& input = "");

  std::string OutputSoFar() const;
  void Signal(int signal) const { process_.Signal(signal); }
  Finished Wait();

 private:
  // Temporary files for stdin, stdout and stderr: unlike pipes, they never
  // fill.
  std::array<std::shared_ptr<FILE>, 3> streams_;
  std::chrono::steady_clock::time_point start_;
  base::Process process_;
};

// Runs the vierer of this build.
Finished RunVierer(std::vector<std::string> arguments,
                   const std::string& input = "");

}  // namespace vierer::bench
