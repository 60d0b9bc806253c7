#include "base/piped_program.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "base/descriptor.h"
#include "base/errors.h"
#include "base/posix/process.h"

namespace vierer::base {
namespace {

class PosixProgram final : public PipedProgram {
 public:
  // `program_` also kills its process, in case that has left the group.
  ~PosixProgram() override {
    if (guard_.Id() != 0) kill(-guard_.Id(), SIGKILL);
  }

  absl::Status Launch(const std::vector<std::string>& command) {
    std::array<Pipe, 4> pipes;
    for (Pipe& pipe : pipes) {
      std::optional<Pipe> made = MakePipe();
      if (!made)
        return Error("cannot-start", command.front(),
                     std::generic_category().message(errno));
      pipe = *std::move(made);
    }
    auto& [guard_input, input, output, errors] = pipes;

    // The guard reads a pipe that closes when this process ends, even by
    // SIGKILL, and then kills its own group. A parent-death signal would miss
    // the program's children, such as the engine behind a wrapper script.
    const int line = guard_input.reading.Number();
    VIERER_TRY_ASSIGN(
        guard_, Process::Start(
                    {"/bin/sh", "-c", "trap '' HUP TERM; read _; kill -KILL 0"},
                    {.streams = {line, line, line},
                     .group = 0,
                     .reset_signals = false}));
    const ProcessOptions options = {
        .streams = {input.reading.Number(), output.writing.Number(),
                    errors.writing.Number()},
        .group = guard_.Id(),
        .reset_signals = false};
    VIERER_TRY_ASSIGN(program_, Process::Start(command, options));

    guard_input_ = std::move(guard_input.writing);
    input_ = std::move(input.writing);
    output_ = std::move(output.reading);
    errors_ = std::move(errors.reading);
    for (const Descriptor* end : {&input_, &output_, &errors_}) {
      end->SetNonBlocking();
    }
    return absl::OkStatus();
  }

  std::optional<size_t> Exchange(absl::string_view input, std::string& output,
                                 std::string& errors,
                                 std::chrono::milliseconds timeout) override {
    std::array<PollItem, 3> pipes = {
        {{output_.Number()},
         {errors_.Number()},
         {.descriptor = input.empty() ? -1 : input_.Number(),
          .for_writing = true}}};
    Poll(pipes, timeout);
    if (pipes[0].ready && !output_.Read(output)) output_ = Descriptor();
    if (pipes[1].ready && !errors_.Read(errors)) errors_ = Descriptor();
    return pipes[2].ready ? input_.Write(input) : 0;
  }

  bool HasOpenOutput() const override { return output_.IsOpen(); }

  std::optional<int64_t> WaitForExit(
      std::chrono::milliseconds timeout) override {
    const std::optional<Process::Exit> exit = program_.WaitFor(timeout);
    if (!exit) return std::nullopt;
    return exit->status;
  }

 private:
  Process guard_;  // Leads the process group.
  Process program_;
  Descriptor guard_input_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<PipedProgram>> PipedProgram::Start(
    const std::vector<std::string>& command) {
  auto program = std::make_unique<PosixProgram>();
  VIERER_TRY(program->Launch(command));
  return program;
}

}  // namespace vierer::base
