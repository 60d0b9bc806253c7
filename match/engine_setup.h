// Gets an engine ready for a game.

#ifndef VIERER_MATCH_ENGINE_SETUP_H_
#define VIERER_MATCH_ENGINE_SETUP_H_

#include <memory>

#include "absl/status/status.h"
#include "base/process.h"
#include "match/plan.h"
#include "protocol/client/client.h"

namespace vierer::match {

// `index` is into `plan.engines`. If `engine` is null, it is first started and
// given its options. Errors are those of protocol::Client.
absl::Status SetUpEngine(const Plan& plan, int index, int game,
                         const base::Wait& wait,
                         std::unique_ptr<protocol::Client>& engine);

}  // namespace vierer::match

#endif  // VIERER_MATCH_ENGINE_SETUP_H_
