// Prints an error as a line on stderr, in the user's language.

#pragma once

#include <iostream>

#include "base/errors.h"
#include "base/language.h"

namespace vierer::cli {

// Takes a base::Message or an absl::Status.
void PrintError(const auto& error) {
  std::cerr << "vierer: " + base::UserText(error) + "\n";  // In one write.
}

}  // namespace vierer::cli
