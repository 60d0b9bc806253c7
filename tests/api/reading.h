// Reads a file's text through the API.

#pragma once

#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "api/game.h"
#include "api/open.h"

namespace vierer::api {

// What `tell(game)` says of each entry, or its error's message.
template <typename Tell>
std::vector<std::string> ReadEach(const std::string& file, const Tell& tell) {
  std::istringstream stream(file);
  FileReader reader(stream);
  std::vector<std::string> entries;
  while (const std::optional<Opened> game = reader.Next()) {
    entries.push_back(game->ok() ? tell(***game)
                                 : std::string(game->status().message()));
  }
  return entries;
}

}  // namespace vierer::api
