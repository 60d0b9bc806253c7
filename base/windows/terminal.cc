#include "base/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <iostream>
#include <mutex>
#include <streambuf>

#include "base/windows/api.h"

// After Windows' main header.
#include <winternl.h>

namespace vierer::base {
namespace {

HANDLE HandleOf(Stream stream) {
  constexpr std::array kNames = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
                                 STD_ERROR_HANDLE};
  return GetStdHandle(kNames[static_cast<int>(stream)]);
}

void WriteToConsole(HANDLE console, absl::string_view text) {
  const std::wstring wide = Wide(text);
  DWORD written = 0;
  WriteConsoleW(console, wide.data(), wide.size(), &written, nullptr);
}

// A console would take bytes for letters of its old code page. So these two
// talk UTF-16 to it.

class ConsoleOutput final : public std::streambuf {
 public:
  explicit ConsoleOutput(HANDLE console) : console_(console) {
    // For colours.
    if (DWORD mode = 0; GetConsoleMode(console, &mode)) {
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }

 private:
  int_type overflow(int_type byte) override {
    if (byte == traits_type::eof()) return 0;
    {
      const std::scoped_lock lock(mutex_);
      line_ += traits_type::to_char_type(byte);
    }
    if (byte == '\n') sync();
    return byte;
  }
  int sync() override {
    const std::scoped_lock lock(mutex_);
    if (!line_.empty()) WriteToConsole(console_, line_);
    line_.clear();
    return 0;
  }

  HANDLE console_;
  std::mutex mutex_;
  std::string line_;
};

// The console itself lets the user edit the line, and recall earlier ones.
class ConsoleInput final : public std::streambuf {
 private:
  int_type underflow() override {
    constexpr wchar_t kCtrlZ = 26;
    std::array<wchar_t, 8192> typed;
    // Ctrl-C ends a read with nothing. It is for the SignalHandler.
    DWORD count = 0;
    while (count == 0) {
      if (!ReadConsoleW(HandleOf(Stream::kStdin), typed.data(), typed.size(),
                        &count, nullptr)) {
        return traits_type::eof();
      }
    }
    if (typed[0] == kCtrlZ) return traits_type::eof();
    line_ = Narrow({typed.data(), count});
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_[0]);
  }

  std::string line_;
};

}  // namespace

void SetUpStandardStreams() {
  std::ios::sync_with_stdio(false);
  _setmode(_fileno(stdin), _O_BINARY);
  // The buffers are never destroyed, since the streams are flushed very late.
  if (IsTerminal(Stream::kStdin)) std::cin.rdbuf(new ConsoleInput);
  if (IsTerminal(Stream::kStdout))
    std::cout.rdbuf(new ConsoleOutput(HandleOf(Stream::kStdout)));
  if (IsTerminal(Stream::kStderr))
    std::cerr.rdbuf(new ConsoleOutput(HandleOf(Stream::kStderr)));
}

bool IsTerminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode);
}

std::optional<size_t> TerminalWidth(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen = {};
  if (!GetConsoleScreenBufferInfo(HandleOf(stream), &screen))
    return std::nullopt;
  return screen.dwSize.X;
}

// Nothing here changes the modes of the input.
std::function<void()> SaveTerminalModes() { return nullptr; }

// An empty write would tell as well, but a reader can take that for the end.
bool StdoutIsClosed() {
  constexpr ULONG kClosing = 4;
  IO_STATUS_BLOCK status = {};
  FILE_PIPE_LOCAL_INFORMATION pipe = {};
  NtQueryInformationFile(HandleOf(Stream::kStdout), &status, &pipe, sizeof pipe,
                         FilePipeLocalInformation);
  return pipe.NamedPipeState == kClosing;
}

// A write to a full pipe waits here, until the SignalHandler gives up on it.
void PrintUnlessBlocked(absl::string_view text) {
  if (IsTerminal(Stream::kStdout))
    return WriteToConsole(HandleOf(Stream::kStdout), text);
  _write(_fileno(stdout), text.data(), text.size());
}

}  // namespace vierer::base
