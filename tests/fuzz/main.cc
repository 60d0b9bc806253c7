// The entry points of libFuzzer, which leaves the flag --target=NAME to us.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "tests/fuzz/target.h"

namespace vierer::fuzz {
namespace {

struct Target {
  absl::string_view name;  // Also that of its folder in seeds/.
  void (*run)(absl::string_view bytes);
};

constexpr auto kTargets = std::to_array<Target>({{"file", File},
                                                 {"position", Position},
                                                 {"turns", Turns},
                                                 {"protocol", Protocol},
                                                 {"binary", Binary},
                                                 {"picture", Picture},
                                                 {"setting", Setting}});

const Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (absl::string_view flag : std::span(*argv, *argc)) {
    if (!absl::ConsumePrefix(&flag, "--target=")) continue;
    for (const Target& target : kTargets) {
      if (target.name == flag) chosen = &target;
    }
  }
  Require(chosen != nullptr, "--target= names a folder of tests/fuzz/seeds");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

}  // namespace vierer::fuzz
