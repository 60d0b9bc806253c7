// The standard streams, and the terminal behind them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "absl/strings/string_view.h"

namespace vierer::base {

enum class Stream : uint8_t { kStdin, kStdout, kStderr };

// Call it first in main(). Afterwards std::cin gives its bytes unchanged, and a
// console on Windows takes and gives UTF-8.
void SetUpStandardStreams();

bool IsTerminal(Stream stream);
// In characters. Nothing if it is unknown.
std::optional<size_t> TerminalWidth(Stream stream);

// Returns a function that restores stdin's present modes, such as echo. It is
// null if there is nothing to restore.
std::function<void()> SaveTerminalModes();

// True if stdout is a pipe whose reader has gone.
bool StdoutIsClosed();
// Writes to stdout, bypassing std::cout. Gives up if stdout is a full pipe.
void PrintUnlessBlocked(absl::string_view text);

}  // namespace vierer::base
