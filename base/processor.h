// Chooses the fastest code that this processor can run, in a build that has a
// copy for each level of x86-64. cmake/levels.cmake makes the copies.

#pragma once

#include <cstdint>

namespace vierer::base {

enum class Level : uint8_t { kPlain, kV3, kV4 };

// The highest that the processor has. The environment variable VIERER_LEVEL,
// "x86-64" or "x86-64-v3", lowers it.
Level ProcessorLevel();

template <typename Entry>
Entry& ForLevel(Level level, Entry& plain, Entry& v3, Entry& v4) {
  if (level == Level::kPlain) return plain;
  return level == Level::kV3 ? v3 : v4;
}

}  // namespace vierer::base

// `name` is an object or a function with C linkage. The first macro declares
// its copies, and the second gives the one for this processor.
#ifdef VIERER_LEVELS
#define VIERER_DECLARE_COPIES(name) \
  extern "C" decltype(name) name##_v3, name##_v4
#define VIERER_FASTEST(name)                                                  \
  ::vierer::base::ForLevel(::vierer::base::ProcessorLevel(), name, name##_v3, \
                           name##_v4)
#else
#define VIERER_DECLARE_COPIES(name) static_assert(true)
#define VIERER_FASTEST(name) name
#endif
