// The folder in which games are kept unasked, and reading games from files.

#ifndef VIERER_CLI_PLAY_SAVE_DIRECTORY_H_
#define VIERER_CLI_PLAY_SAVE_DIRECTORY_H_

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
std::vector<std::filesystem::path> ShelvedFiles();
// Makes an empty file there, under a name that no other game has.
absl::StatusOr<std::filesystem::path> NewShelvedFile();

// A typed name, without quotation marks and with "~/" spelled out.
std::filesystem::path TypedPath(std::string text);
// Nothing unless it is an ordinary file that can be read. Of one that is too
// large for a record, only so much as shows that it is.
std::optional<std::string> TextOf(const std::filesystem::path& path);
// At least one. An error names the file.
absl::StatusOr<Games> ReadGames(const std::filesystem::path& path);

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_SAVE_DIRECTORY_H_
