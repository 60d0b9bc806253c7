#include "train/player/serve.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <future>
#include <iostream>
#include <iterator>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <system_error>

#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "search/network/file_bytes.h"
#include "train/array_file.h"
#include "train/gipf/subject.h"
#include "train/ng/subject.h"

namespace vierer::train {
namespace {

namespace fs = std::filesystem;

constexpr int kGamesInFile = 200;
// The end of each file is held out: whole games, except the first of them.
constexpr size_t kSamplesForOneHeldOut = 40;
// A thread draws so many of a batch at a time.
constexpr int kExamplesInPart = 4096;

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
absl::StatusOr<std::deque<Sample>> Gather(const PlayerJob& job) {
  std::deque<Sample> chosen;  // It grows without a second copy.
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
void Draw(const std::deque<Sample>& samples,
          const typename Subject::Network& network, uint64_t seed,
          std::span<typename Subject::Example> examples) {
  base::Random random(seed);
  const auto evaluator =
      network ? std::make_unique<typename Subject::Evaluator>(*network)
              : nullptr;
  // First all are fetched, so that the waits for memory overlap.
  std::vector<Sample> drawn(examples.size());
  for (Sample& sample : drawn) sample = samples[random.Next() % samples.size()];
  std::ranges::transform(drawn, examples.begin(), [&](const Sample& sample) {
    return Subject::ExampleOf(sample, evaluator.get(), random);
  });
}

template <typename Subject>
absl::Status PrintExamples(const PlayerJob& job,
                           const typename Subject::Network& network) {
  VIERER_TRY_ASSIGN(const auto samples, Gather<Subject>(job));
  const uint64_t count = samples.size();
  Print<uint64_t>({&count, 1});
  const auto draw_batch = [&](uint64_t batch) {
    std::vector<typename Subject::Example> examples(job.batch);
    const int parts = 1 + ((job.batch - 1) / kExamplesInPart);
    base::ParallelFor(parts, job.threads, [&](int part) {
      const int first = part * kExamplesInPart;
      Draw<Subject>(samples, network,
                    base::Scramble(job.seed) + (batch * parts) + part,
                    std::span(examples).subspan(
                        first, std::min(kExamplesInPart, job.batch - first)));
    });
    return examples;
  };
  // Each batch is drawn while the one before is printed.
  auto examples = draw_batch(job.first_batch);
  for (uint64_t batch = job.first_batch + 1;; ++batch) {
    auto next = std::async(std::launch::async, draw_batch, batch);
    if (!Print<typename Subject::Example>(examples)) return absl::OkStatus();
    examples = next.get();
  }
}

template <typename Subject>
absl::Status Serve(const PlayerJob& job) {
  std::string file;
  if (job.task == "pack") {
    file = Subject::FileOf(std::string(std::istreambuf_iterator(std::cin), {}));
    VIERER_TRY(Subject::FromBytes(file).status());
    return base::SaveAtomically(job.network, file);
  }
  absl::StatusOr<typename Subject::Network> network = nullptr;
  if (!job.network.empty() || job.task == "unpack") {
    VIERER_TRY_ASSIGN(file, search::BytesOfNetwork(job.network));
    network = Subject::FromBytes(file);
    VIERER_TRY(base::At(job.network, network.status()));
  }
  if (job.task == "play") return Play<Subject>(job, *network);
  if (job.task != "unpack") return PrintExamples<Subject>(job, *network);
  Print<char>(Subject::NumbersOf(file).value_or(""));
  return absl::OkStatus();
}

}  // namespace

absl::Status ServePlayerJob(const PlayerJob& job) {
  return job.game == "gipf" ? Serve<GipfSubject>(job) : Serve<NgSubject>(job);
}

}  // namespace vierer::train
