#include "python/waiting.h"

#include <nanobind/nanobind.h>

#include <chrono>
#include <future>
#include <thread>

#include "absl/cleanup/cleanup.h"

namespace vierer::python {
namespace {

namespace nb = nanobind;

constexpr std::chrono::milliseconds kSignalInterval(20);

// The GIL guards these.
int running_searches = 0;
std::thread::id exiting_thread;

bool MustEnd() {
  return exiting_thread != std::thread::id() &&
         exiting_thread != std::this_thread::get_id();
}

// In a thread, Python takes this exception for a quiet end.
[[noreturn]] void EndThread() {
  PyErr_SetNone(PyExc_SystemExit);
  throw nb::python_error();
}

}  // namespace

void AwaitSearch(const std::function<void(const std::stop_token&)>& search) {
  if (MustEnd()) EndThread();
  ++running_searches;
  const absl::Cleanup count_down = [] { --running_searches; };
  std::stop_source source;
  std::future<void> done =
      std::async(std::launch::async, search, source.get_token());
  const auto is_done = [&] {
    const nb::gil_scoped_release released;
    return done.wait_for(kSignalInterval) == std::future_status::ready;
  };
  while (!is_done()) {
    if (PyErr_CheckSignals() == 0 && !MustEnd()) continue;
    source.request_stop();
    while (!is_done()) {
    }
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    EndThread();
  }
  done.get();
}

void EndSearches() {
  exiting_thread = std::this_thread::get_id();
  while (running_searches > 0) {
    const nb::gil_scoped_release released;
    std::this_thread::sleep_for(kSignalInterval);
  }
}

void ForgetSearches() { running_searches = 0; }

}  // namespace vierer::python
