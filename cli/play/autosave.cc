#include "cli/play/autosave.h"

#include <chrono>
#include <iostream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "api/views.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/terminal.h"
#include "cli/errors.h"
#include "cli/play/save_directory.h"

namespace vierer::cli::play {
namespace {

std::string SavedMessage(const api::Game& game,
                         const std::filesystem::path& path) {
  if (!game.record().notes.result.empty()) {
    return absl::StrCat("The game is saved in ", base::Printable(path.string()),
                        "\n");
  }
  return absl::StrCat("The game is saved. To go on with it:\n  vierer play ",
                      IsInSaveDirectory(path) ? "" : "--record ",
                      base::ShellQuoted(path.string()), "\n");
}

}  // namespace

Autosave::Autosave()
    : signals_({.interactive = true,
                .max_delay = std::chrono::seconds(5),
                .before_exit = [this] {
                  base::PrintUnlessBlocked("\n" + exit_message_);
                }}) {}

void Autosave::SetExitMessage(std::string message) {
  const auto deferred = signals_.Defer();
  exit_message_ = std::move(message);
}

void Autosave::Begin(const api::Game& game, const std::filesystem::path& path) {
  path_ = path;
  in_file_ = TextOf(path).value_or("");
  has_failed_ = false;
  SetExitMessage("");
  if (!path.empty()) SaveAndReport(game);
}

void Autosave::Save(const api::Game& game) {
  const absl::Status in_place = path_.empty() ? absl::OkStatus() : Write(game);
  if (!path_.empty() && in_place.ok()) {
    has_failed_ = false;
    return;
  }
  const absl::Status in_save_directory = WriteToSaveDirectory(game);
  const bool failed_before =
      std::exchange(has_failed_, !in_save_directory.ok());
  if (has_failed_) {
    SetExitMessage("Saving after each turn has failed.\n");
    if (failed_before) return;
  }
  for (const absl::Status& status : {in_place, in_save_directory}) {
    if (!status.ok()) PrintError(status);
  }
  if (in_save_directory.ok()) return PrintPath();
  std::cerr << base::UserText(base::Message("goes-on-unsaved")) << '\n';
}

void Autosave::SaveAndReport(const api::Game& game) {
  const std::filesystem::path before = path_;
  has_failed_ = false;
  Save(game);
  if (!has_failed_ && path_ == before) PrintPath();
}

void Autosave::PrintPath() const {
  std::cout << "Each turn is saved in " << base::Printable(path_.string())
            << '\n';
}

absl::Status Autosave::Write(const api::Game& game) {
  if (TextOf(path_).value_or(in_file_) != in_file_) {
    return base::Error("changed-by-others", path_.string());
  }
  std::string record = api::RecordFile(game);
  const auto deferred = signals_.Defer();
  VIERER_TRY(base::SaveAtomically(path_, record));
  exit_message_ = SavedMessage(game, path_);
  in_file_ = std::move(record);
  return absl::OkStatus();
}

absl::Status Autosave::WriteToSaveDirectory(const api::Game& game) {
  VIERER_TRY_ASSIGN(const std::filesystem::path fresh, NewSavedFile());
  const std::filesystem::path old_path = std::exchange(path_, fresh);
  std::string old_text = std::exchange(in_file_, "");
  const absl::Status status = Write(game);
  if (status.ok()) return status;
  std::error_code unknown;
  std::filesystem::remove(fresh, unknown);
  path_ = old_path;
  in_file_ = std::move(old_text);
  return status;
}

}  // namespace vierer::cli::play
