// Gets an entrant's engine ready for a game.

#ifndef VIERER_WORKSHOP_BRIEFING_H_
#define VIERER_WORKSHOP_BRIEFING_H_

#include <memory>

#include "absl/status/status.h"
#include "protocol/child.h"
#include "protocol/client.h"
#include "workshop/plan.h"

namespace vierer::workshop {

// If `engine` is null, it is first started and given its options. Errors are
// those of protocol::Client.
absl::Status Brief(const Plan& plan, int entrant, int game,
                   const protocol::Wait& wait,
                   std::unique_ptr<protocol::Client>& engine);

}  // namespace vierer::workshop

#endif  // VIERER_WORKSHOP_BRIEFING_H_
