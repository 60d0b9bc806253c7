#include "cli/play/save_directory.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <functional>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "api/open.h"
#include "api/views.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/files.h"
#include "formats/text/lines.h"

namespace vierer::cli::play {

namespace fs = std::filesystem;

absl::StatusOr<fs::path> SaveDirectory() {
  const fs::path state = base::StateFolder();
  if (!state.empty()) return state / "vierer";
  return base::Error("no-home");
}

bool IsInSaveDirectory(const fs::path& path) {
  const absl::StatusOr<fs::path> folder = SaveDirectory();
  std::error_code unknown;
  return folder.ok() &&
         fs::equivalent(fs::absolute(path, unknown).parent_path(), *folder,
                        unknown);
}

std::vector<fs::path> SavedFiles() {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code unknown;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(SaveDirectory().value_or(""), unknown)) {
    if (entry.path().extension() == ".txt" && entry.is_regular_file(unknown)) {
      dated.emplace_back(entry.last_write_time(unknown), entry.path());
    }
  }
  std::ranges::sort(dated, std::greater());
  std::vector<fs::path> paths;
  paths.reserve(dated.size());
  for (auto& [time, path] : dated) paths.push_back(std::move(path));
  return paths;
}

absl::StatusOr<fs::path> NewSavedFile() {
  VIERER_TRY_ASSIGN(const fs::path folder, SaveDirectory());
  std::error_code error;
  fs::create_directories(folder, error);
  const std::string stem = base::LocalTime("%Y-%m-%d-%H%M");
  for (int number = 1; !error; ++number) {
    fs::path path =
        folder / base::PathOf(number == 1
                                  ? stem + ".txt"
                                  : absl::StrCat(stem, "-", number, ".txt"));
    error = base::CreateNewFile(path);
    if (!error) return path;
    if (error == std::errc::file_exists) error.clear();
  }
  return base::Error("cannot-save-in", folder.string(), error.message());
}

fs::path TypedPath(std::string text) {
  if (text.size() > 2 && text.front() == text.back() &&
      (text.front() == '"' || text.front() == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  const fs::path home = base::HomeFolder();
  if (text.starts_with("~/") && !home.empty())
    return home / base::PathOf(text.substr(2));
  return base::PathOf(text);
}

std::optional<std::string> TextOf(const fs::path& path) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  std::string start(std::min<uintmax_t>(size, text::kMaxEntryBytes + 1), '\0');
  file.read(start.data(), std::ssize(start));
  start.resize(file.gcount());
  return absl::StrReplaceAll(absl::StripPrefix(start, "\uFEFF"),
                             {{"\r\n", "\n"}});
}

bool HoldsOnly(const fs::path& path, const api::Game& game) {
  return TextOf(path) == api::RecordFile(game);
}

absl::StatusOr<Games> ReadGames(const fs::path& path) {
  if (std::error_code unknown; fs::is_directory(path, unknown)) {
    return base::Error("saved-is-folder", path.string());
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    return base::Error("cannot-open-saved", path.string(),
                       std::generic_category().message(errno));
  }
  Games games;
  api::FileReader reader(file);
  while (std::optional<api::Opened> game = reader.Next()) {
    VIERER_TRY(base::At(path.string(), game->status()));
    games.push_back(**std::move(game));
  }
  return games;
}

}  // namespace vierer::cli::play
