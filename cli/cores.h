// How many cores this process may use.

#ifndef VIERER_CLI_CORES_H_
#define VIERER_CLI_CORES_H_

namespace vierer::cli {

// Heeds the affinity mask and a container's CPU quota. At least 1.
int UsableCores();

}  // namespace vierer::cli

#endif  // VIERER_CLI_CORES_H_
