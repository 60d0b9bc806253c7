#include "cli/commands.h"
#include "cli/options.h"

namespace vierer::cli {

int Bench(const Options& /*options*/) { return kExitBadInput; }

}  // namespace vierer::cli
