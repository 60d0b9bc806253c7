// The folder in which games are saved automatically, and reading games from
// files.

#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/game.h"

namespace vierer::cli::play {

using Games = std::vector<std::unique_ptr<api::Game>>;

// $XDG_STATE_HOME/vierer, or else ~/.local/state/vierer.
absl::StatusOr<std::filesystem::path> SaveDirectory();
bool IsInSaveDirectory(const std::filesystem::path& path);
// The newest first.
std::vector<std::filesystem::path> SavedFiles();
// Makes an empty file there, under a name that no other game has.
absl::StatusOr<std::filesystem::path> NewSavedFile();

// A typed name, without quotation marks and with "~/" expanded.
std::filesystem::path TypedPath(std::string text);
// Nothing unless it is an ordinary file that can be read. It reads at most one
// byte more than the largest record. CR LF becomes LF, and a byte order mark is
// dropped: an editor or git may have added these, and nobody would miss them.
std::optional<std::string> TextOf(const std::filesystem::path& path);
// True if the file holds the game's record and nothing else, so that saving the
// game there loses nothing.
bool HoldsOnly(const std::filesystem::path& path, const api::Game& game);
// Returns at least one game. An error names the file.
absl::StatusOr<Games> ReadGames(const std::filesystem::path& path);

}  // namespace vierer::cli::play
