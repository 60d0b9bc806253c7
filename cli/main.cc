// The program vierer.

#include <exception>
#include <iostream>
#include <variant>

#include "base/printable.h"
#include "cli/options.h"

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  const auto parsed = vierer::cli::ParseCommandLine({argv + 1, argv + argc});
  if (const auto* options = std::get_if<vierer::cli::Options>(&parsed)) {
    return options->command(*options);
  }
  return *std::get_if<int>(&parsed);
} catch (const std::exception& failure) {  // No memory, or no thread.
  std::cerr << "vierer: " << vierer::base::Printable(failure.what()) << '\n';
  return vierer::cli::kExitCannotWrite;
}
