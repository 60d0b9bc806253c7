#include "match/folder.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <sstream>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "api/game.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/words.h"
#include "formats/text/lines.h"
#include "match/engine_config.h"

namespace vierer::match {
namespace {

namespace fs = std::filesystem;

// The last line of the settings, which a match without adjudication lacks.
constexpr char kAdjudication[] = "Adjudication: ";
constexpr char kSettingsName[] = "match-settings";
// Begins a record's last line. Other readers of records see a comment.
constexpr absl::string_view kOutcomeMark = "// Outcome: ";

// The lines that are not blank. None if the file is too large to be a match's.
std::vector<std::string> LinesOf(const fs::path& path) {
  std::vector<std::string> lines;
  std::error_code error;
  if (fs::file_size(path, error) > text::kMaxEntryBytes || error) return lines;
  std::ifstream file(path, std::ios::binary);
  for (std::string line; std::getline(file, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

std::optional<int> GameOf(const std::string& name) {
  const int number =
      base::ParseCount(
          absl::StripSuffix(absl::StripPrefix(name, "game-"), ".txt"))
          .value_or(0);
  if (number == 0 || name != RecordName(number - 1)) return std::nullopt;
  return number - 1;
}

absl::StatusOr<Outcome> ReadOutcome(const fs::path& record, int seats) {
  const std::vector<std::string> lines = LinesOf(record);
  absl::string_view last;
  if (!lines.empty()) last = lines.back();
  if (absl::ConsumePrefix(&last, kOutcomeMark)) {
    if (const auto outcome = Outcome::Parse(last, seats)) return *outcome;
  }
  return base::Error("outcome-missing", record.filename().string());
}

// FNV-1a. The libraries' hashes may differ from run to run.
std::string Checksum(absl::string_view bytes) {
  uint32_t hash = 2166136261U;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 16777619U;
  return absl::StrFormat("%08x", hash);
}

// The bytes of the file that would be run. None if there is none.
std::string ProgramBytes(const std::string& program) {
  std::ostringstream bytes;
  bytes << std::ifstream(base::FindProgram(program), std::ios::binary).rdbuf();
  return bytes.str();
}

std::string EngineLines(const Plan& plan, int index) {
  const EngineConfig& config = plan.engines[index];
  std::string lines;
  const auto add = [&](absl::string_view key, const auto&... value) {
    absl::StrAppend(&lines, "Engine ", index + 1, key, ":", value..., "\n");
  };
  std::string command;
  for (const std::string& word : config.command) {
    absl::StrAppend(&command, " \"", absl::Utf8SafeCEscape(word), "\"");
  }
  std::string options;
  for (const Setting& option : config.options) {
    absl::StrAppend(&options, " \"", option.name, "=", option.value, "\"");
  }
  add("", " ", plan.NameOf(index));
  add(" command", command.empty() ? " this program" : command);
  add(" program's checksum", " ",
      Checksum(ProgramBytes(config.FullCommand().front())));
  add(" options", options.empty() ? " none" : options);
  add(" limits", " ", plan.ControlOf(index).Text());
  add(" timeout", " ", plan.TimeoutOf(index).count(), " ms");
  return lines;
}

std::string OrDefault(const std::optional<int>& value) {
  return value ? absl::StrCat(*value) : "default";
}

}  // namespace

std::string SettingsOf(const Plan& plan, const Starts& starts) {
  std::string settings = absl::StrCat("Format: 1\nSeats: ", plan.Seats(), "\n");
  for (int i = 0; i < plan.Seats(); ++i) settings += EngineLines(plan, i);
  std::string positions;
  for (const std::unique_ptr<api::Game>& start : starts) {
    absl::StrAppend(&positions, start->state().Start(), "\n",
                    start->state().TurnsPlayed(), "\n",
                    start->state().Position(), "\n");
  }
  absl::StrAppend(&settings, "Positions: ", starts.size(), ", checksum ",
                  Checksum(positions),
                  "\nRandom turns: ", OrDefault(plan.random_turns),
                  "\nSeed: ", plan.seed, "\nThreads: ", plan.threads,
                  "\nHash: ", OrDefault(plan.hash_megabytes),
                  "\nMargin: ", plan.margin.count(), " ms\n");
  if (plan.winning_score)
    absl::StrAppend(&settings, kAdjudication, *plan.winning_score, "\n");
  return settings;
}

std::string DefaultFolder(const Plan& plan, const std::string& settings) {
  constexpr int kMaxNameLength = 60;
  std::string names = plan.NameOf(0) + " " + plan.NameOf(1);
  std::ranges::replace_if(
      names, [](char c) { return !absl::ascii_isalnum(c); }, ' ');
  names =
      absl::StrCat(names.substr(0, kMaxNameLength), " ", Checksum(settings));
  return "matches/" + absl::StrJoin(base::Words(names), "-");
}

std::string RecordName(int game) {
  return absl::StrFormat("game-%04d.txt", game + 1);
}

Folder::~Folder() {
  for (const fs::path& made : made_) base::RemoveFolderIfEmpty(made);
}

absl::StatusOr<std::map<int, Outcome>> Folder::Open(int seats) {
  VIERER_TRY(Lock());
  base::RemoveStaleTemporaryFiles(path_);
  std::map<int, fs::path> records;
  std::error_code error;
  for (fs::directory_iterator file(path_, error);
       !error && file != fs::directory_iterator(); file.increment(error)) {
    if (const auto game = GameOf(file->path().filename().string())) {
      records[*game] = file->path();
    }
  }
  if (error) return base::Error("cannot-read-folder", error.message());
  std::map<int, Outcome> outcomes;
  if (records.empty()) return outcomes;

  VIERER_TRY(CheckSettings());
  settings_saved_ = true;
  for (const auto& [game, record] : records) {
    VIERER_TRY_ASSIGN(outcomes[game], ReadOutcome(record, seats));
  }
  return outcomes;
}

absl::Status Folder::Save(int game, const FinishedGame& played) {
  absl::Status saved;
  if (!settings_saved_) {
    saved =
        base::SaveAtomically(path_ / base::PathOf(kSettingsName), settings_);
    settings_saved_ = saved.ok();
  }
  if (saved.ok()) {
    saved = base::SaveAtomically(
        path_ / base::PathOf(RecordName(game)),
        absl::StrCat(played.record, kOutcomeMark, played.outcome.Text(), "\n"),
        {.remove_stale_files = false});
  }
  return saved.ok()
             ? saved
             : base::Error(base::MessageOf(saved), absl::StatusCode::kDataLoss);
}

absl::Status Folder::Lock() {
  std::error_code error;
  for (fs::path above = path_;
       above.has_relative_path() && !fs::exists(above, error);
       above = above.parent_path()) {
    made_.push_back(above);
  }
  fs::create_directories(path_, error);
  if (error) return base::Error("cannot-make-folder", error.message());
  error = base::CheckWritable(path_);
  if (!error) error = base::LockFolder(path_, lock_);
  if (!error) return absl::OkStatus();
  if (error != std::errc::operation_would_block) {
    return base::Error("cannot-use-folder", error.message());
  }
  made_.clear();
  return base::Error("match-running");
}

absl::Status Folder::CheckSettings() const {
  const std::vector<std::string> theirs =
      LinesOf(path_ / base::PathOf(kSettingsName));
  const std::vector<std::string> ours =
      absl::StrSplit(settings_, '\n', absl::SkipEmpty());
  if (theirs == ours) return absl::OkStatus();
  const auto [their, our] = std::ranges::mismatch(theirs, ours);
  if (their != theirs.end() && our != ours.end())
    return base::Error("match-settings-differ", *their, *our);
  // Only the line on adjudication may be left out.
  const bool is_ours = our != ours.end();
  const std::string& extra = is_ours ? *our : *their;
  if (!extra.starts_with(kAdjudication))
    return base::Error("match-settings-missing", kSettingsName);
  const std::string none = absl::StrCat(kAdjudication, "none");
  return base::Error("match-settings-differ", is_ours ? none : extra,
                     is_ours ? extra : none);
}

}  // namespace vierer::match
