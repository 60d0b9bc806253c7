#include "base/environment.h"

#include <unistd.h>
#include <wordexp.h>

#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <sstream>
#include <system_error>

#include "absl/strings/str_split.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

// Empty unless it is absolute, as the XDG specification asks.
fs::path FolderNamedBy(const char* variable) {
  const std::string value(GetEnv(variable));
  return value.starts_with('/') ? value : "";
}

}  // namespace

absl::string_view GetEnv(const char* name) {
  return absl::NullSafeStringView(std::getenv(name));
}

bool HasDesktop() {
  return !GetEnv("DISPLAY").empty() || !GetEnv("WAYLAND_DISPLAY").empty();
}

fs::path HomeFolder() { return FolderNamedBy("HOME"); }

fs::path StateFolder() {
  fs::path state = FolderNamedBy("XDG_STATE_HOME");
  if (!state.empty() || HomeFolder().empty()) return state;
  return HomeFolder() / ".local/state";
}

std::string OwnProgramPath() {
  const std::string link = "/proc/self/exe";
  // The file's own name is better, since `top` shows it.
  std::error_code replaced;
  const fs::path path = fs::canonical(link, replaced);
  return replaced ? link : path.string();
}

fs::path FindProgram(const std::string& name) {
  // An empty folder stands for the working directory.
  const std::vector<std::string> folders =
      absl::StrSplit(name.find('/') == name.npos ? GetEnv("PATH") : "", ':');
  for (const std::string& folder : folders) {
    fs::path path = fs::path(folder) / name;
    if (std::error_code none;
        fs::is_regular_file(path, none) && access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  return {};
}

std::optional<std::vector<std::string>> SplitShellWords(
    const std::string& line) {
  wordexp_t expanded = {};
  if (wordexp(line.c_str(), &expanded, WRDE_NOCMD | WRDE_UNDEF) != 0) {
    return std::nullopt;
  }
  std::vector<std::string> words(expanded.we_wordv,
                                 expanded.we_wordv + expanded.we_wordc);
  wordfree(&expanded);
  return words;
}

std::string LocalTime(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm local = {};
  std::ostringstream text;
  text << std::put_time(localtime_r(&now, &local), format);
  return text.str();
}

}  // namespace vierer::base
