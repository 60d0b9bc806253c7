#include "base/signals.h"

#include <cstdlib>
#include <utility>

#include "base/windows/api.h"

namespace vierer::base {
namespace {

// Windows calls OnConsoleEvent() on a new thread, with no argument of ours.
struct Listener {
  std::mutex mutex;  // An event keeps it until the process ends.
  std::function<void(DWORD)> handle;
};

Listener& TheListener() {
  static auto* const listener = new Listener;
  return *listener;
}

BOOL WINAPI OnConsoleEvent(DWORD event) {
  const std::scoped_lock lock(TheListener().mutex);
  if (TheListener().handle) TheListener().handle(event);
  return FALSE;  // So Windows ends the process.
}

std::function<void(DWORD)> Install(std::function<void(DWORD)> handle) {
  const std::scoped_lock lock(TheListener().mutex);
  return std::exchange(TheListener().handle, std::move(handle));
}

}  // namespace

std::shared_ptr<void> SignalHandler::Listen() {
  const auto before = Install([this](DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (is_key || options_.interactive) Handle(event);
  });
  SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
  return {nullptr, [before](void* /*nothing*/) {
            Install(before);
            SetConsoleCtrlHandler(OnConsoleEvent, FALSE);
          }};
}

// By this status, cmd knows to offer the end of its batch file.
void SignalHandler::DieOf(int /*signal*/) {
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  std::abort();
}

// A write to a closed pipe is an error anyway.
void IgnoreBrokenPipes() {}

}  // namespace vierer::base
