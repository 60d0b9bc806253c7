#include "base/resources.h"

#include <bit>

#include "base/windows/api.h"

namespace vierer::base {

int UsableCores(const std::filesystem::path& /*root*/) {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // There is no mask if the process spans several groups of 64 cores.
  return allowed != 0 ? std::popcount(allowed)
                      : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

int64_t UsableBytes(const std::filesystem::path& /*root*/) {
  MEMORYSTATUSEX memory = {};
  memory.dwLength = sizeof memory;
  GlobalMemoryStatusEx(&memory);
  return memory.ullTotalPhys;
}

// Windows has no such limit.
void RaiseOpenFileLimit() {}

}  // namespace vierer::base
