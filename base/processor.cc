#include "base/processor.h"

#include <algorithm>

#include "base/environment.h"

namespace vierer::base {
namespace {

Level SupportedLevel() {
#if defined(__x86_64__) && (!defined(__clang__) || __clang_major__ >= 19)
  __builtin_cpu_init();
  if (__builtin_cpu_supports("x86-64-v4")) return Level::kV4;
  if (__builtin_cpu_supports("x86-64-v3")) return Level::kV3;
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
