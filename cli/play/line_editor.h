// Reads a line after a prompt. The functions return nothing at the input's end.

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace vierer::cli::play {

std::optional<std::string> ReadPlainLine(const std::string& prompt);

// For a terminal. With libedit, Tab completes a line's first word from
// `commands`, and others as files. A console on Windows edits lines by itself.
void StartLineEditor(std::vector<std::string> commands);
std::optional<std::string> ReadEditedLine(const std::string& prompt);

}  // namespace vierer::cli::play
