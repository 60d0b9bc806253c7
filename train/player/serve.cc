#include "train/player/serve.h"

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <iostream>
#include <iterator>
#include <mutex>
#include <set>
#include <span>
#include <system_error>

#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "train/array_file.h"
#include "train/gipf/subject.h"
#include "train/ng/subject.h"

namespace vierer::train {
namespace {

namespace fs = std::filesystem;

constexpr int kGamesInFile = 200;
// The end of each file is held out: whole games, except the first of them.
constexpr size_t kSamplesForOneHeldOut = 40;

template <typename Value>
bool Print(std::span<const Value> values) {
  std::cout.write(reinterpret_cast<const char*>(values.data()),
                  values.size_bytes());
  return static_cast<bool>(std::cout.flush());
}

// A file that is there is not played again.
template <typename Subject>
absl::Status Play(const PlayerJob& job,
                  const typename Subject::Network& network) {
  std::mutex mutex;
  absl::Status status;
  int played = 0;
  const int files = 1 + ((job.games - 1) / kGamesInFile);
  base::ParallelFor(files, job.threads, [&](int file) {
    const int games = std::min(kGamesInFile, job.games - (file * kGamesInFile));
    const auto path_for = [&](int count) {
      return job.folders.at(0) /
             absl::StrFormat("%s-%05d-%d.games", job.name, file + 1, count);
    };
    std::unique_lock lock(mutex);
    if (std::error_code none;
        status.ok() && !fs::exists(path_for(games), none)) {
      lock.unlock();
      // Another --games may have left more or fewer of the same games.
      for (int count = 1; count <= kGamesInFile; ++count)
        fs::remove(path_for(count), none);
      const absl::Status saved = SaveArray(
          path_for(games), Subject::kHeader,
          Subject::PlayGames(network, games, job.nodes, job.seed + file));
      lock.lock();
      status.Update(saved);
    }
    played += games;
    std::cout << played << '\n' << std::flush;
  });
  return status;
}

// From the files of any seed.
template <typename Subject, typename Sample = Subject::Sample>
absl::StatusOr<std::vector<Sample>> Gather(const PlayerJob& job) {
  std::vector<Sample> chosen;
  std::vector<Sample> samples;
  int64_t learnt_from = 0;
  for (const fs::path& folder : job.folders) {
    for (const fs::path& file :
         std::set<fs::path>(fs::directory_iterator(folder), {})) {
      if (file.extension() != ".games" || learnt_from >= job.window) continue;
      VIERER_TRY(LoadArray(file, Subject::kHeader, samples));
      const auto cut = samples.end() - (samples.size() / kSamplesForOneHeldOut);
      learnt_from += cut - samples.begin();
      if (job.task == "held-out") {
        chosen.insert(chosen.end(), cut, samples.end());
      } else {
        chosen.insert(chosen.end(), samples.begin(), cut);
      }
    }
  }
  if (chosen.empty()) return base::Error("too-few-positions");
  return chosen;
}

template <typename Subject, typename Sample = Subject::Sample>
absl::Status PrintExamples(const PlayerJob& job,
                           const typename Subject::Network& network) {
  VIERER_TRY_ASSIGN(const std::vector<Sample> samples, Gather<Subject>(job));
  const uint64_t count = samples.size();
  Print<uint64_t>({&count, 1});
  std::vector<Sample> drawn(job.batch);
  for (uint64_t batch = job.first_batch;; ++batch) {
    base::Random random(base::Scramble(job.seed) + batch);
    // First all are fetched, so that the waits for memory overlap.
    for (Sample& sample : drawn) sample = samples[random.Next() % count];
    if (!Print<typename Subject::Example>(
            Subject::ExamplesOf(drawn, network, random))) {
      return absl::OkStatus();
    }
  }
}

template <typename Subject>
absl::Status Serve(const PlayerJob& job) {
  if (job.task == "pack") {
    VIERER_TRY_ASSIGN(
        const std::string file,
        Subject::FileOf(std::string(std::istreambuf_iterator(std::cin), {})));
    return base::SaveAtomically(job.network, file);
  }
  typename Subject::Network network;
  if (!job.network.empty() || job.task == "unpack") {
    VIERER_TRY_ASSIGN(network, Subject::Open(job.network));
  }
  if (job.task == "play") return Play<Subject>(job, network);
  if (job.task != "unpack") return PrintExamples<Subject>(job, network);
  std::ifstream file(job.network, std::ios::binary);
  Print<char>(
      Subject::NumbersOf(std::string(std::istreambuf_iterator(file), {})));
  return absl::OkStatus();
}

}  // namespace

absl::Status ServePlayerJob(const PlayerJob& job) {
  return job.game == "gipf" ? Serve<GipfSubject>(job) : Serve<NgSubject>(job);
}

}  // namespace vierer::train
