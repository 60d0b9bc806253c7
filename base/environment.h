// Environment variables, the user's folders, programs' paths and local time.

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer::base {

// Empty if the variable is not set.
absl::string_view GetEnv(const char* name);
bool HasDesktop();
// Shows the page in the desktop's browser, which outlives this process.
bool OpenBrowser(const std::string& url);
// Such as "de". Empty on a system that leaves this to LANG.
std::string SystemLanguageTag();

// Use it in place of the path's constructor, which on Windows misreads UTF-8.
std::filesystem::path PathOf(absl::string_view name);

// Both are empty if the environment does not name them.
std::filesystem::path HomeFolder();
// $XDG_STATE_HOME, or else ~/.local/state. On Windows, %LOCALAPPDATA%.
std::filesystem::path StateFolder();

// A path that starts this program again, even if its file has been replaced.
std::string OwnProgramPath();
// The file that a command of this name would run. Empty if there is none.
std::filesystem::path FindProgram(const std::string& name);

// Splits a command into words and expands variables as a shell does, but runs
// nothing. Returns nothing for a syntax error or an unset variable.
std::optional<std::vector<std::string>> SplitShellWords(
    const std::string& line);
// The word as a person would type it in a shell.
std::string ShellQuoted(const std::string& word);

// The program's arguments in UTF-8, without its own name. Windows' shells leave
// it to the program to expand "*.txt", and this does so.
std::vector<std::string> Arguments(int argc, char** argv);

// The present time, in the format of strftime.
std::string LocalTime(const char* format);

}  // namespace vierer::base
