// Keeps the game in a file after every change, so that no ending can lose it.

#ifndef VIERER_CLI_PLAY_AUTOSAVE_H_
#define VIERER_CLI_PLAY_AUTOSAVE_H_

#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "api/game.h"
#include "base/signals.h"

namespace vierer::cli::play {

// Ctrl-C, SIGTERM and a hang-up wait for a save to finish, and then print
// ExitMessage(). Create it before any other thread, as base::SignalHandler
// asks.
class Autosave {
 public:
  Autosave();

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
  // Tells the player where the game is, and how to go on with it.
  const std::string& ExitMessage() const { return exit_message_; }

 private:
  void SetExitMessage(std::string message);
  void TellPath() const;
  absl::Status Write(const api::Game& game);
  absl::Status WriteToSaveDirectory(const api::Game& game);

  std::filesystem::path path_;
  std::string in_file_;  // As last seen.
  bool has_failed_ = false;
  std::string exit_message_;  // Changed only under signals_.Defer().
  base::SignalHandler signals_;
};

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_AUTOSAVE_H_
