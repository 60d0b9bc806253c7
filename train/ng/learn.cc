#include "train/ng/learn.h"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/files.h"
#include "base/thread_pool.h"
#include "search/ng/eval/network.h"
#include "train/array_file.h"
#include "train/ng/fit.h"
#include "train/ng/games.h"

namespace vierer::train {
namespace {

constexpr base::FileHeader kNgGamesHeader = {
    .magic = "vierer 4Gewinnt-NG games", .is_text = true};
constexpr int kNgGamesInAFile = 500;

// The games of one generation, from their files where those are there.
absl::StatusOr<std::vector<NgSample>> NgSamples(const NgPlan& plan,
                                                int generation,
                                                const ng::Network& network,
                                                const Progress& progress) {
  const int halvings = std::min(plan.generations - generation, 8);
  const int games = std::max(plan.games >> halvings, 1);
  const int files = (games + kNgGamesInAFile - 1) / kNgGamesInAFile;
  std::vector<std::vector<NgSample>> parts(files);
  absl::Status status;
  std::mutex mutex;
  base::ParallelFor(files, plan.threads, [&](int file) {
    const int count =
        std::min(games - (file * kNgGamesInAFile), kNgGamesInAFile);
    const std::filesystem::path path =
        plan.folder /
        absl::StrFormat("%03d-%05d-%d.games", generation, file + 1, count);
    absl::Status result;
    if (std::filesystem::exists(path)) {
      result = LoadArray(path, kNgGamesHeader, parts[file]);
    } else {
      parts[file] = PlayNgGames(network, count, plan.nodes,
                                (uint64_t{1} << 32) * generation + file);
      result = SaveArray(path, kNgGamesHeader, parts[file]);
    }
    const std::scoped_lock lock(mutex);
    status.Update(result);
    progress(absl::StrFormat("Generation %d: game %d of %d", generation,
                             file * kNgGamesInAFile, games));
  });
  VIERER_TRY(status);
  std::vector<NgSample> samples;
  for (const auto& part : parts) {
    samples.insert(samples.end(), part.begin(), part.end());
  }
  return samples;
}

}  // namespace

absl::Status LearnNg(const NgPlan& plan, const Progress& progress,
                     const Progress& say) {
  std::filesystem::create_directories(plan.folder);
  ng::Network network;
  std::vector<NgSample> previous;
  for (int generation = 1; generation <= plan.generations; ++generation) {
    VIERER_TRY_ASSIGN(std::vector<NgSample> fresh,
                      NgSamples(plan, generation, network, progress));
    if (fresh.size() < 2) continue;

    progress(absl::StrFormat("Generation %d: learning", generation));
    const auto held_out = std::span(fresh).first(1 + (fresh.size() / 40));
    previous.insert(previous.end(), fresh.begin() + held_out.size(),
                    fresh.end());
    const double before = LossOf(network, held_out);
    network = FitNg(previous);
    say(absl::StrFormat("Generation %d: %d positions, loss from %.4f to %.4f",
                        generation, previous.size(), before,
                        LossOf(network, held_out)));
    previous = std::move(fresh);
  }
  if (previous.empty()) return base::Error("too-few-positions");
  const std::filesystem::path path = plan.folder / "ng.nnue";
  VIERER_TRY(base::SaveAtomically(path, network.Bytes()));
  say("The network is " + path.string());
  return absl::OkStatus();
}

}  // namespace vierer::train
