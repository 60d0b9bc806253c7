// The folder of a match: its settings, and a record of each game.
//
// A game counts once its record is there, and that comes about in one step. So
// a match may be killed at any moment.

#ifndef VIERER_WORKSHOP_FOLDER_H_
#define VIERER_WORKSHOP_FOLDER_H_

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "protocol/descriptor.h"
#include "workshop/outcome.h"
#include "workshop/referee.h"

namespace vierer::workshop {

// "game-0001.txt" for game 0.
std::string RecordName(int game);

class Folder {
 public:
  Folder(std::filesystem::path path, std::string settings)
      : path_(std::move(path)), settings_(std::move(settings)) {}
  // Leaves nothing behind if no game was played.
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  // Makes the folder or takes it over, and returns the games in it. Refuses one
  // that is in use, or that has games of other settings.
  absl::StatusOr<std::map<int, Outcome>> Open(int seats);
  // An error has the code DataLoss.
  absl::Status Save(int game, const Played& played);

 private:
  absl::Status Lock();
  absl::Status CheckSettings() const;

  std::filesystem::path path_;
  std::string settings_;
  bool settings_saved_ = false;
  protocol::Descriptor lock_;
  std::vector<std::filesystem::path> made_;  // The innermost first.
};

}  // namespace vierer::workshop

#endif  // VIERER_WORKSHOP_FOLDER_H_
