// The static libstdc++ calls arc4random, which came with glibc 2.36. The linker
// takes this in its place, so that a package also runs on Ubuntu 22.04.

#include <sys/random.h>

#include <cstdint>
#include <cstdlib>

extern "C" uint32_t __wrap_arc4random() {
  uint32_t number = 0;
  if (getrandom(&number, sizeof number, 0) != sizeof number) std::abort();
  return number;
}
