// A package's `vierer`: it becomes the fastest program that this processor can
// run. It uses the C library alone, so that it starts at once.

#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstring>

namespace {

const char* LevelOfThisProcessor() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("x86-64-v4")) return "x86-64-v4";
  if (__builtin_cpu_supports("x86-64-v3")) return "x86-64-v3";
#endif
  return "x86-64";
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::array<char, PATH_MAX> folder = {};
  if (readlink("/proc/self/exe", folder.data(), folder.size() - 1) <= 0) {
    std::perror("vierer: cannot tell where it is installed: /proc/self/exe");
    return 1;
  }
  *std::strrchr(folder.data(), '/') = '\0';
  std::array<char, 2 * PATH_MAX> program = {};
  static_cast<void>(std::snprintf(program.data(), program.size(),
                                  "%s/" VIERER_PROGRAMS "/vierer-%s",
                                  folder.data(), LevelOfThisProcessor()));
  execv(program.data(), argv);
  static_cast<void>(
      std::fputs("vierer: install it again, and whole; ", stderr));
  std::perror(program.data());
  return 1;
}
