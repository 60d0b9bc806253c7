#include "base/piped_program.h"

#include <algorithm>
#include <array>
#include <random>
#include <system_error>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/windows/api.h"

namespace vierer::base {
namespace {

// Our end of a pipe, with one transfer at a time going on in the background.
// Only a named pipe can do that.
class PipeEnd {
 public:
  PipeEnd() { transfer_.hEvent = event_.get(); }
  PipeEnd(const PipeEnd&) = delete;
  PipeEnd& operator=(const PipeEnd&) = delete;
  ~PipeEnd() {
    if (!is_busy_) return;
    DWORD count = 0;
    CancelIoEx(pipe_.get(), &transfer_);
    GetOverlappedResult(pipe_.get(), &transfer_, &count, /*bWait=*/TRUE);
  }

  // Returns the other end, which a program can inherit. Null after a failure.
  Handle Open(bool we_write) {
    std::random_device random;
    const std::wstring name =
        Wide(absl::StrCat(R"(\\.\pipe\vierer-)", random(), "-", random()));
    pipe_ = Owned(CreateNamedPipeW(
        name.c_str(),
        (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
            FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, /*nMaxInstances=*/1, kChunk, kChunk, 0,
        nullptr));
    if (!pipe_) return nullptr;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
    const DWORD access = we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                  : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return Owned(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING,
                             0, nullptr));
  }

  bool IsOpen() const { return pipe_ != nullptr; }
  bool IsBusy() const { return is_busy_; }
  HANDLE Event() const { return event_.get(); }  // Set when a transfer ends.

  // Both do nothing while a transfer goes on.
  void BeginReading() {
    if (!IsOpen() || is_busy_) return;
    Began(ReadFile(pipe_.get(), bytes_.data(), kChunk, nullptr, &transfer_));
  }
  // Returns how many bytes it has taken over.
  size_t BeginWriting(absl::string_view bytes) {
    if (!IsOpen() || is_busy_) return 0;
    const size_t count = bytes.copy(bytes_.data(), kChunk);
    Began(WriteFile(pipe_.get(), bytes_.data(), count, nullptr, &transfer_));
    return count;
  }

  // The bytes of a transfer that has ended.
  absl::string_view Collect() {
    if (!is_busy_) return "";
    DWORD count = 0;
    if (!GetOverlappedResult(pipe_.get(), &transfer_, &count,
                             /*bWait=*/FALSE)) {
      if (GetLastError() == ERROR_IO_INCOMPLETE) return "";
      pipe_.reset();
    }
    is_busy_ = false;
    return {bytes_.data(), count};
  }

 private:
  static constexpr DWORD kChunk = 1 << 16;

  void Began(bool is_done) {
    is_busy_ = is_done || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) pipe_.reset();
  }

  Handle event_{CreateEventW(nullptr, /*bManualReset=*/TRUE, FALSE, nullptr)};
  Handle pipe_;
  OVERLAPPED transfer_ = {};
  std::array<char, kChunk> bytes_;
  bool is_busy_ = false;
};

// Its processes are killed when its handle closes, however we end.
Handle NewJob() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  // A crash would otherwise wait in a dialogue.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);
  return job;
}

std::wstring CommandLine(std::vector<std::string> command) {
  // Windows would take a slash in the first word for the start of an option.
  std::ranges::replace(command.front(), '/', '\\');
  std::string line;
  for (const std::string& word : command) {
    absl::StrAppend(&line, line.empty() ? "" : " ", ShellQuoted(word));
  }
  return Wide(line);
}

class WindowsProgram final : public PipedProgram {
 public:
  std::error_code Launch(const std::vector<std::string>& command) {
    const std::array<Handle, 3> ends = {input_.Open(/*we_write=*/true),
                                        output_.Open(false),
                                        errors_.Open(false)};
    if (!ends[0] || !ends[1] || !ends[2]) return LastError();
    std::array<HANDLE, 3> streams = {ends[0].get(), ends[1].get(),
                                     ends[2].get()};
    STARTUPINFOEXW startup = {};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];

    // It inherits these alone, and not the pipes of one that starts meanwhile.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> list(size);
    startup.lpAttributeList =
        reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data());
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    const absl::Cleanup free = [&] {
      DeleteProcThreadAttributeList(startup.lpAttributeList);
    };
    UpdateProcThreadAttribute(startup.lpAttributeList, 0,
                              PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof streams, nullptr, nullptr);

    // With a hidden console of its own, it does not get our Ctrl-C.
    constexpr DWORD kFlags =
        CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION started = {};
    if (!CreateProcessW(nullptr, CommandLine(command).data(), nullptr, nullptr,
                        /*bInheritHandles=*/TRUE, kFlags, nullptr, nullptr,
                        &startup.StartupInfo, &started)) {
      return LastError();
    }
    process_.reset(started.hProcess);
    AssignProcessToJobObject(job_.get(), started.hProcess);
    ResumeThread(Handle(started.hThread).get());
    return {};
  }

  std::optional<size_t> Exchange(absl::string_view input, std::string& output,
                                 std::string& errors,
                                 std::chrono::milliseconds timeout) override {
    input_.Collect();
    const size_t written = input.empty() ? 0 : input_.BeginWriting(input);
    if (!input.empty() && !input_.IsOpen()) return std::nullopt;
    const bool had_output = output_.IsOpen();
    output_.BeginReading();
    errors_.BeginReading();
    if (written == 0 && had_output == output_.IsOpen())
      AwaitAnyTransfer(timeout);
    absl::StrAppend(&output, output_.Collect());
    absl::StrAppend(&errors, errors_.Collect());
    return written;
  }

  bool HasOpenOutput() const override { return output_.IsOpen(); }

  std::optional<int64_t> WaitForExit(
      std::chrono::milliseconds timeout) override {
    if (WaitForSingleObject(process_.get(), timeout.count()) != WAIT_OBJECT_0)
      return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    return status;
  }

 private:
  void AwaitAnyTransfer(std::chrono::milliseconds timeout) const {
    std::vector<HANDLE> events;
    for (const PipeEnd* end : {&input_, &output_, &errors_}) {
      if (end->IsBusy()) events.push_back(end->Event());
    }
    WaitForMultipleObjects(events.size(), events.data(), /*bWaitAll=*/FALSE,
                           timeout.count());
  }

  PipeEnd input_;
  PipeEnd output_;
  PipeEnd errors_;
  Handle process_;
  Handle job_ = NewJob();
};

}  // namespace

absl::StatusOr<std::unique_ptr<PipedProgram>> PipedProgram::Start(
    const std::vector<std::string>& command) {
  auto program = std::make_unique<WindowsProgram>();
  if (const std::error_code error = program->Launch(command)) {
    return Error("cannot-start", command.front(), error.message());
  }
  return program;
}

}  // namespace vierer::base
