// The tests expect English from the programs that they start, whatever the
// developer's locale is.

#include <gtest/gtest.h>

#include <cstdlib>

namespace vierer {
namespace {

class EnglishLocale : public testing::Environment {
  void SetUp() override { setenv("LC_ALL", "C.UTF-8", /*overwrite=*/1); }
};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): as for every TEST.
const auto* const kEnglishLocale =
    testing::AddGlobalTestEnvironment(new EnglishLocale);

}  // namespace
}  // namespace vierer
