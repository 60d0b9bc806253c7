// Keeps the game in a file after every change, so that no ending can lose it.

#ifndef VIERER_CLI_PLAY_AUTOSAVE_H_
#define VIERER_CLI_PLAY_AUTOSAVE_H_

#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "api/game.h"
#include "cli/play/signal_handler.h"

namespace vierer::cli::play {

class Autosave {
 public:
  explicit Autosave(SignalHandler& signal_handler)
      : signal_handler_(signal_handler) {}

  // Turns to another game, which goes to `path`. If that is empty, the game
  // gets a new file on the shelf once there is something to keep.
  void Begin(const api::Game& game, const std::filesystem::path& path);

  // Says so when the file is a new one, or saving fails. If its file cannot be
  // written, or somebody else has written to it, the game moves to the shelf.
  void Keep(const api::Game& game);
  // The same, but it says in any case where the game is, or why it is nowhere.
  void KeepAndTell(const api::Game& game);

  // Empty while the game is in no file.
  const std::filesystem::path& Path() const { return path_; }

 private:
  void TellPath() const;
  absl::Status Write(const api::Game& game);
  absl::Status WriteToSaveDirectory(const api::Game& game);

  SignalHandler& signal_handler_;
  std::filesystem::path path_;
  std::string in_file_;  // As last seen.
  bool has_failed_ = false;
};

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_AUTOSAVE_H_
