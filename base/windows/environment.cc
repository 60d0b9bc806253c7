#include "base/environment.h"

#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <sstream>

#include "base/windows/api.h"

// After Windows' main header.
#include <shellapi.h>

// The C library's own splitting of the command line, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** words,
                              wchar_t*** variables, int expands_wildcards,
                              int* new_mode);

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

fs::path FolderNamedBy(const wchar_t* variable) {
  return WideResult([&](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(variable, buffer, size);
  });
}

std::vector<std::string> AllButFirst(int count, wchar_t** words) {
  std::vector<std::string> rest;
  for (int i = 1; i < count; ++i) rest.push_back(Narrow(words[i]));
  return rest;
}

}  // namespace

absl::string_view GetEnv(const char* name) {
  return absl::NullSafeStringView(std::getenv(name));
}

bool HasDesktop() { return GetEnv("SSH_CONNECTION").empty(); }

bool OpenBrowser(const std::string& url) {
  constexpr INT_PTR kLastErrorCode = 32;
  return reinterpret_cast<INT_PTR>(
             ShellExecuteW(nullptr, L"open", Wide(url).c_str(), nullptr,
                           nullptr, SW_SHOWNORMAL)) > kLastErrorCode;
}

std::string SystemLanguageTag() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_GERMAN ? "de" : "en";
}

fs::path PathOf(absl::string_view name) { return Wide(name); }

fs::path HomeFolder() { return FolderNamedBy(L"USERPROFILE"); }
fs::path StateFolder() { return FolderNamedBy(L"LOCALAPPDATA"); }

std::string OwnProgramPath() {
  return Narrow(WideResult([](wchar_t* buffer, DWORD size) {
    return GetModuleFileNameW(nullptr, buffer, size);
  }));
}

fs::path FindProgram(const std::string& name) {
  return WideResult([&](wchar_t* buffer, DWORD size) {
    return SearchPathW(nullptr, Wide(name).c_str(), L".exe", size, buffer,
                       nullptr);
  });
}

std::optional<std::vector<std::string>> SplitShellWords(
    const std::string& line) {
  // The first word has rules of its own, so a dummy takes its place.
  const std::wstring expanded = WideResult([&](wchar_t* buffer, DWORD size) {
    return ExpandEnvironmentStringsW(Wide("_ " + line).c_str(), buffer, size);
  });
  if (expanded.empty()) return std::nullopt;
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(
      CommandLineToArgvW(expanded.c_str(), &count), LocalFree);
  return AllButFirst(count, words.get());
}

// A backslash is special only in front of a quote.
std::string ShellQuoted(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"&()^;,=<>|'") == word.npos)
    return word;
  std::string quoted = "\"";
  size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::vector<std::string> Arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** variables = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &words, &variables, /*expands_wildcards=*/1,
                 &new_mode);
  return AllButFirst(count, words);
}

std::string LocalTime(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::ostringstream text;
  text << std::put_time(std::localtime(&now), format);  // Thread-safe here.
  return text.str();
}

}  // namespace vierer::base
