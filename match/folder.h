// The folder of a match: its settings, and a record of each game.
// A game counts once its record exists, and records are saved atomically. So a
// match may be killed at any moment.

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "base/files.h"
#include "match/openings.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/referee.h"

namespace vierer::match {

// "game-0001.txt" for game 0.
std::string RecordName(int game);

// One line for each setting that affects the games, so that the games of
// different matches are never mixed. That includes a checksum of
// each engine's program, so a rebuilt engine counts as a different one.
std::string SettingsOf(const Plan& plan, const Starts& starts);

// "matches/new-old-5f3a09c1", the same for the same settings.
std::string DefaultFolder(const Plan& plan, const std::string& settings);

class Folder {
 public:
  Folder(std::filesystem::path path, std::string settings)
      : path_(std::move(path)), settings_(std::move(settings)) {}
  // Leaves nothing behind if no game was played.
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  // Creates or reopens the folder, and returns the games in it. Refuses one
  // that is in use, or that has games of other settings.
  absl::StatusOr<std::map<int, Outcome>> Open(int seats);
  // An error has the code DataLoss.
  absl::Status Save(int game, const FinishedGame& played);

 private:
  absl::Status Lock();
  absl::Status CheckSettings() const;

  std::filesystem::path path_;
  std::string settings_;
  bool settings_saved_ = false;
  base::FolderLock lock_;
  std::vector<std::filesystem::path> made_;  // The innermost first.
};

}  // namespace vierer::match
