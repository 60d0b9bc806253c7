#include "train/gipf/run.h"

#include <filesystem>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/evaluation.h"
#include "base/errors.h"
#include "base/files.h"
#include "search/gipf/eval/network/file.h"
#include "train/gipf/generation.h"
#include "train/gipf/plot.h"
#include "train/gipf/report.h"

namespace vierer::train {
namespace {

std::string Summary(int number, const Report& report) {
  const auto& [fit, result] = report;
  // There is no error bar if one side won all games.
  const std::string error = result.elo_error > 0
                                ? absl::StrFormat(" +/- %.0f", result.elo_error)
                                : "";
  return absl::StrFormat(
      "Generation %d: %d positions, loss of value %.4f and of policy %.3f; "
      "%+.0f%s Elo in %d games: %s",
      number, fit.positions, fit.value_loss, fit.policy_loss, result.elo, error,
      result.games,
      result.Promotes() ? "the new champion" : "the champion stays");
}

absl::Status CopyNetwork(const std::string& from,
                         const std::filesystem::path& to) {
  VIERER_TRY_ASSIGN(const auto network, gipf::network::FromFile(from));
  return base::SaveAtomically(to, BytesOf(*network));
}

// A run keeps its own copy of a network that it began with, or else a note that
// it had none.
absl::StatusOr<std::string> FirstChampion(const Settings& settings) {
  const std::filesystem::path copy = settings.folder / "start.nnue";
  const std::filesystem::path note = settings.folder / "start.txt";
  if (std::filesystem::exists(copy)) return copy.string();
  if (settings.from != api::Evaluation::kHandwritten) {
    if (std::filesystem::exists(note)) {
      return base::Error("training-began-without-network",
                         settings.folder.string());
    }
    VIERER_TRY(base::At("--from", CopyNetwork(settings.from, copy)));
    return copy.string();
  }
  if (std::filesystem::exists(note)) return settings.from;
  if (Generation(1, settings, nullptr).IsDone()) {
    return base::Error("first-network-missing", copy.string());
  }
  VIERER_TRY(base::SaveAtomically(note, settings.from + "\n"));
  return settings.from;
}

}  // namespace

absl::Status Run(const Settings& settings, const Progress& progress,
                 const Progress& say) {
  std::filesystem::create_directories(settings.folder);
  base::FolderLock lock;
  if (!settings.play_only && base::LockFolder(settings.folder, lock)) {
    return base::Error("training-running", settings.folder.string());
  }
  VIERER_TRY_ASSIGN(const std::string first, FirstChampion(settings));
  std::string champion = first;
  // Learning goes on from the last network, even if that lost its match.
  std::string latest = first;
  std::vector<Report> reports;
  for (int number = 1; number <= settings.generations || settings.play_only;
       ++number) {
    const Generation generation(number, settings, [&](const std::string& text) {
      progress(absl::StrCat("Generation ", number, ": ", text));
    });
    if (!generation.IsDone()) {
      VIERER_TRY(generation.Play(champion));
      if (settings.play_only) {
        say(absl::StrCat("The games are in ",
                         generation.NetworkPath().parent_path().string()));
        return absl::OkStatus();
      }
    }
    VIERER_TRY_ASSIGN(const FitReport fit, generation.Learn(latest));
    VIERER_TRY_ASSIGN(const MatchResult result, generation.PlayMatch(champion));

    latest = generation.NetworkPath().string();
    if (result.Promotes()) champion = latest;
    reports.push_back({fit, result});
    say(Summary(number, reports.back()));
    // Only the last finished generation writes these two files, so that a
    // resumed run never replaces them by older ones.
    if (Generation(number + 1, settings, progress).IsDone()) continue;
    VIERER_TRY(
        base::SaveAtomically(settings.folder / "progress.svg", Plot(reports)));
    if (champion != api::Evaluation::kHandwritten) {
      VIERER_TRY(CopyNetwork(champion, settings.folder / "champion.nnue"));
    }
  }
  say("The champion is " + champion);
  return absl::OkStatus();
}

}  // namespace vierer::train
