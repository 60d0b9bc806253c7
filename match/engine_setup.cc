#include "match/engine_setup.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <random>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/process.h"
#include "match/engine_config.h"
#include "match/plan.h"
#include "protocol/client/advertised_option.h"
#include "protocol/client/client.h"

namespace vierer::match {
namespace {

absl::Status SetOptions(const Plan& plan, const EngineConfig& config,
                        const base::Wait& wait, protocol::Client& engine) {
  std::vector<Setting> options = {{"Threads", absl::StrCat(plan.threads)}};
  if (plan.hash_megabytes) {
    options.push_back({"Hash", absl::StrCat(*plan.hash_megabytes)});
  }
  std::erase_if(options, [&](const Setting& shared) {
    return config.Sets(shared.name) ||
           engine.FindOption(shared.name) == nullptr;
  });
  options.insert(options.end(), config.options.begin(), config.options.end());
  for (const Setting& option : options) {
    VIERER_TRY(engine.SetOption(option.name, option.value, wait));
  }
  return absl::OkStatus();
}

// Counts up from a random start, so that no seed repeats until the option's
// range is used up. It avoids 0, which to some engines means "any".
int64_t SeedFor(const Plan& plan, int index, int game,
                const protocol::AdvertisedOption& option) {
  const int64_t maximum =
      option.maximum.value_or(std::numeric_limits<int>::max());
  const int64_t minimum =
      std::min(std::max<int64_t>(option.minimum.value_or(1), 1), maximum);
  const uint64_t count = (std::mt19937_64(plan.seed)() >> 1) +
                         static_cast<uint64_t>(game) * plan.Seats() + index;
  return minimum + static_cast<int64_t>(count % (maximum - minimum + 1));
}

}  // namespace

absl::Status SetUpEngine(const Plan& plan, int index, int game,
                         const base::Wait& wait,
                         std::unique_ptr<protocol::Client>& engine) {
  const EngineConfig& config = plan.engines[index];
  if (engine == nullptr) {
    auto child = base::ChildProcess::Start(config.FullCommand());
    VIERER_TRY(child.status());
    engine = std::make_unique<protocol::Client>(*std::move(child));
    VIERER_TRY(engine->Handshake(wait));
    VIERER_TRY(SetOptions(plan, config, wait, *engine));
  }
  if (const protocol::AdvertisedOption* seed = engine->FindOption("Seed");
      seed != nullptr && !config.Sets("Seed") &&
      (seed->type == "spin" || seed->type == "string")) {
    VIERER_TRY(engine->SetOption(
        "Seed", absl::StrCat(SeedFor(plan, index, game, *seed)), wait));
  }
  return engine->NewGame(wait);
}

}  // namespace vierer::match
