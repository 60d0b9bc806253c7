#include "train/gipf/generation.h"

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "api/evaluation.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "search/gipf/eval/network/file.h"
#include "train/array_file.h"
#include "train/gipf/fit.h"
#include "train/gipf/gate.h"
#include "train/gipf/model.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {
namespace {

namespace fs = std::filesystem;

constexpr int kGamesInFile = 200;
// The end of each file is held out: whole games, except the first of them.
constexpr size_t kSamplesForOneHeldOut = 40;

fs::path FolderOf(const Settings& settings, int generation) {
  return settings.folder / absl::StrFormat("generation-%03d", generation);
}

// The file's value if it exists. Otherwise `make()`, which is then saved there.
template <typename Value, typename Make>
absl::StatusOr<Value> LoadOrMake(const fs::path& path, const Make& make) {
  if (fs::exists(path)) {
    try {
      return nlohmann::json::parse(std::ifstream(path)).get<Value>();
    } catch (const nlohmann::json::exception&) {
      return base::Error("checkpoint-damaged", path.string());
    }
  }
  absl::StatusOr<Value> value = make();
  VIERER_TRY(value.status());
  VIERER_TRY(base::SaveAtomically(path, nlohmann::json(*value).dump(2) + "\n"));
  return value;
}

// From the files of any seed, the latest generation's first.
absl::Status Gather(const Settings& settings, int latest, FitPlan& fit_plan) {
  std::vector<Sample> samples;
  for (int generation = latest; generation > 0; --generation) {
    std::set<fs::path> files;
    for (const auto& file :
         fs::directory_iterator(FolderOf(settings, generation))) {
      if (file.path().extension() == ".games") files.insert(file.path());
    }
    for (const fs::path& file : files) {
      if (std::ssize(fit_plan.training) >= settings.window)
        return absl::OkStatus();
      VIERER_TRY(LoadArray(file, kSamplesHeader, samples));
      const auto cut = samples.end() - (samples.size() / kSamplesForOneHeldOut);
      fit_plan.training.insert(fit_plan.training.end(), samples.begin(), cut);
      fit_plan.held_out.insert(fit_plan.held_out.end(), cut, samples.end());
    }
  }
  return absl::OkStatus();
}

// The name is as for the option EvalFile. Null for the handwritten evaluation.
absl::StatusOr<gipf::network::Network> NetworkNamed(const std::string& name) {
  if (name.empty()) return gipf::network::BuiltIn();
  if (absl::EqualsIgnoreCase(name, api::Evaluation::kHandwritten))
    return gipf::network::Network();
  return gipf::network::FromFile(name);
}

}  // namespace

Generation::Generation(int number, const Settings& settings, Progress progress)
    : number_(number),
      settings_(settings),
      progress_(std::move(progress)),
      folder_(FolderOf(settings, number)),
      seed_(base::Scramble(base::Scramble(settings.seed) + number)) {}

bool Generation::IsDone() const { return fs::exists(folder_ / "verdict.json"); }

fs::path Generation::NetworkPath() const { return folder_ / "network.nnue"; }

absl::Status Generation::Play(const std::string& champion) const {
  VIERER_TRY_ASSIGN(const auto network, NetworkNamed(champion));
  fs::create_directories(folder_);
  std::mutex mutex;
  absl::Status status;
  int played = 0;
  const int files = 1 + ((settings_.games - 1) / kGamesInFile);
  base::ParallelFor(files, settings_.threads, [&](int file) {
    const int games =
        std::min(kGamesInFile, settings_.games - (file * kGamesInFile));
    const auto path_for = [&](int count) {
      return folder_ / absl::StrFormat("seed-%d-%05d-%d.games", settings_.seed,
                                       file + 1, count);
    };
    const fs::path path = path_for(games);
    std::unique_lock lock(mutex);
    if (std::error_code none; status.ok() && !fs::exists(path, none)) {
      progress_(absl::StrFormat("self-play, %d of %d games", played,
                                settings_.games));
      lock.unlock();
      // Another --games may have left more or fewer of the same games.
      for (int count = 1; count <= kGamesInFile; ++count) {
        fs::remove(path_for(count), none);
      }
      const absl::Status saved =
          SaveArray(path, kSamplesHeader,
                    PlayGames(network, games, settings_.nodes, seed_ + file));
      lock.lock();
      status.Update(saved);
    }
    played += games;
  });
  return status;
}

absl::StatusOr<FitReport> Generation::Learn(const std::string& initial) const {
  const auto learn = [&]() -> absl::StatusOr<FitReport> {
    // The match of an earlier network says nothing about this one.
    fs::remove_all(folder_ / "match");
    fs::remove(folder_ / "verdict.json");
    VIERER_TRY_ASSIGN(const auto start, NetworkNamed(initial));
    FitPlan fit_plan = {.training = {},
                        .held_out = {},
                        .epochs = settings_.epochs,
                        .rate = settings_.rate,
                        .seed = ~seed_,
                        .threads = settings_.threads,
                        .checkpoint = folder_ / "checkpoint"};
    VIERER_TRY(Gather(settings_, number_, fit_plan));
    VIERER_TRY_ASSIGN(const auto fitted,
                      Fit(start ? Dequantised(*start) : RandomModel(seed_),
                          fit_plan, progress_));
    VIERER_TRY(
        base::SaveAtomically(NetworkPath(), BytesOf(*Quantised(fitted.model))));
    return FitReport{.positions = std::ssize(fit_plan.training),
                     .value_loss_taught = fitted.training.MeanValue(),
                     .value_loss = fitted.held_out.MeanValue(),
                     .policy_loss = fitted.held_out.MeanPolicy()};
  };
  if (!fs::exists(NetworkPath())) fs::remove(folder_ / "lessons.json");
  auto fit = LoadOrMake<FitReport>(folder_ / "lessons.json", learn);
  if (fit.ok()) fs::remove(folder_ / "checkpoint");
  return fit;
}

absl::StatusOr<MatchResult> Generation::PlayMatch(
    const std::string& champion) const {
  return LoadOrMake<MatchResult>(folder_ / "verdict.json", [&] {
    return PlayGatingMatch(NetworkPath().string(), champion, folder_ / "match",
                           settings_, progress_);
  });
}

}  // namespace vierer::train
