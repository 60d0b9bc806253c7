// Saving beside other processes: live ones, and ones that were killed.

#include "base/files.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "absl/status/status.h"
#include "tests/support/scratch.h"

namespace vierer::base::files_test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;
using testing::UnorderedElementsAre;

std::vector<std::string> NamesIn(const Scratch& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "")) {
    names.push_back(entry.path().filename().string());
  }
  return names;
}

TEST(SaveAtomically, RefusesANameThatTheSystemWouldCutShort) {
  const Scratch folder;
  const std::string name = std::string(folder / "keep") + '\0' + ".txt";
  EXPECT_THAT(std::string(SaveAtomically(name, "text").message()),
              testing::HasSubstr("NUL"));
  EXPECT_THAT(NamesIn(folder), ElementsAre());
}

// SIGXFSZ ends the process in the middle of the write.
void DieWhileSaving(const std::string& path) {
  const rlimit none = {};
  setrlimit(RLIMIT_CORE, &none);
  setrlimit(RLIMIT_FSIZE, &none);
  static_cast<void>(std::signal(SIGXFSZ, SIG_DFL));
  SaveAtomically(path, "text").IgnoreError();
}

TEST(Save, RemovesWhatAKillHasLeft) {
  const Scratch folder;
  EXPECT_EXIT(DieWhileSaving(folder / "first"),
              testing::KilledBySignal(SIGXFSZ), "");
  ASSERT_THAT(NamesIn(folder), ElementsAre(StartsWith(".vierer-")));
  ASSERT_TRUE(SaveAtomically(folder / "second", "text").ok());
  EXPECT_THAT(NamesIn(folder), ElementsAre("second"));
}

TEST(Save, KeepsATemporaryFileInUseAndOtherPeoplesFiles) {
  const Scratch folder;
  std::ofstream(folder / ".vierer-1-1.tmp") << "in use";
  std::ofstream(folder / ".vierer-notes.tmp") << "mine";
  std::filesystem::create_symlink(".vierer-notes.tmp",
                                  folder / ".vierer-2.tmp");
  const int file = open((folder / ".vierer-1-1.tmp").c_str(), O_WRONLY);
  ASSERT_EQ(flock(file, LOCK_EX), 0);
  RemoveStaleTemporaryFiles(folder / "");
  close(file);
  EXPECT_THAT(NamesIn(folder),
              UnorderedElementsAre(".vierer-1-1.tmp", ".vierer-notes.tmp",
                                   ".vierer-2.tmp"));
}

TEST(Save, SucceedsWhileAnotherRemovesStaleFiles) {
  const Scratch folder;
  const std::jthread other([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) RemoveStaleTemporaryFiles(folder / "");
  });
  for (int i = 0; i < 200; ++i) {
    ASSERT_EQ(SaveAtomically(folder / "game", std::to_string(i)),
              absl::OkStatus());
    ASSERT_EQ(FileText(folder / "game"), std::to_string(i));
  }
}

TEST(Save, CanRefuseToReplace) {
  const Scratch folder;
  EXPECT_TRUE(SaveAtomically(folder / "page", "old", {.replace = false}).ok());
  EXPECT_TRUE(absl::IsAlreadyExists(
      SaveAtomically(folder / "page", "new", {.replace = false})));
  EXPECT_EQ(FileText(folder / "page"), "old");
  EXPECT_THAT(NamesIn(folder), ElementsAre("page"));
}

}  // namespace
}  // namespace vierer::base::files_test
