#include "cli/commands.h"
#include "cli/options.h"

namespace vierer::cli {

int Play(const Options& /*options*/) { return kExitBadInput; }

}  // namespace vierer::cli
