#include "base/environment.h"

#include <unistd.h>
#include <wordexp.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <sstream>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "base/printable.h"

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
#ifdef __APPLE__
  return GetEnv("SSH_CONNECTION").empty();
#else
  return !GetEnv("DISPLAY").empty() || !GetEnv("WAYLAND_DISPLAY").empty();
#endif
}

std::string SystemLanguageTag() { return ""; }

fs::path PathOf(absl::string_view name) { return std::string(name); }

fs::path HomeFolder() { return FolderNamedBy("HOME"); }

fs::path StateFolder() {
  fs::path state = FolderNamedBy("XDG_STATE_HOME");
  if (!state.empty() || HomeFolder().empty()) return state;
  return HomeFolder() / ".local/state";
}

std::string OwnProgramPath() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> name = {};
  uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
  const std::string link = name.data();
#else
  const std::string link = "/proc/self/exe";
#endif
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

std::string ShellQuoted(const std::string& word) {
  const bool plain = std::ranges::all_of(word, [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains("/._-", c);
  });
  if (plain) return word;
  if (Printable(word) != word) {
    return absl::StrCat("$'", absl::CEscape(word), "'");
  }
  return absl::StrCat("'", absl::StrReplaceAll(word, {{"'", "'\\''"}}), "'");
}

std::vector<std::string> Arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string LocalTime(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm local = {};
  std::ostringstream text;
  text << std::put_time(localtime_r(&now, &local), format);
  return text.str();
}

}  // namespace vierer::base
