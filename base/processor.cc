#include "base/processor.h"

#include <algorithm>

#include "base/environment.h"

namespace vierer::base {
namespace {

Level SupportedLevel() {
#ifdef __x86_64__
  // Clang before 18 does not know the levels by name.
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    const bool has_v4 = __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512cd") &&
                        __builtin_cpu_supports("avx512dq");
    return has_v4 ? Level::kV4 : Level::kV3;
  }
#endif
  return Level::kPlain;
}

Level AllowedLevel() {
  const absl::string_view name = GetEnv("VIERER_LEVEL");
  if (name == "x86-64") return Level::kPlain;
  return name == "x86-64-v3" ? Level::kV3 : Level::kV4;
}

}  // namespace

Level ProcessorLevel() {
  static const Level level = std::min(SupportedLevel(), AllowedLevel());
  return level;
}

}  // namespace vierer::base
