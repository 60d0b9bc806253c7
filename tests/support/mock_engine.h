// Runs tests/mock_engine.sh, and watches what becomes of it.

#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/str_split.h"
#include "tests/support/scratch.h"

namespace vierer {

inline constexpr char kMockEngine[] = VIERER_SOURCE_DIR "/tests/mock_engine.sh";

// Waits up to a minute for `holds` to become true.
inline bool Eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 12'000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

// Each test runs in an empty folder, in which the mock may keep a file "log".
class MockEngineTest : public ::testing::Test {
 protected:
  void SetUp() override { std::filesystem::current_path(scratch_ / "."); }
  void TearDown() override { std::filesystem::current_path(before_); }

  // The lines of the log that begin with `start`.
  static std::vector<std::string> Logged(const std::string& start) {
    std::vector<std::string> lines = absl::StrSplit(FileText("log"), '\n');
    std::erase_if(lines, [&](auto& line) { return !line.starts_with(start); });
    return lines;
  }

  static bool ComesToHang() {
    return Eventually([] { return !Logged("hanging").empty(); });
  }

  // Both the mock that hung and its child.
  static bool HangingProcessesEnd() {
    const std::vector<std::string> words =
        absl::StrSplit(Logged("hanging").at(0), ' ');
    const auto has_ended = [](const std::string& id) {
      const std::string status = FileText("/proc/" + id + "/stat");
      return status.empty() || status.find(") Z ") != std::string::npos;
    };
    return Eventually(
        [&] { return has_ended(words.at(1)) && has_ended(words.at(2)); });
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  Scratch scratch_;
};

}  // namespace vierer
