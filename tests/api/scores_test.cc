// The scores that the API returns, beside those of the searches behind it.

#include <gtest/gtest.h>

#include <string>

#include "api/evaluation.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/position_string.h"
#include "search/gipf/analysis.h"
#include "search/ng/analysis.h"

namespace vierer::api {
namespace {

constexpr Request kShallow = {.depth = 2};

// `behind(position, store)` is the search that the API calls.
template <typename Search>
double ScaleOf(const Game& game, const Search& behind,
               const Evaluation& evaluation = {}) {
  Searcher searcher = Searcher::Create(1).value();
  searcher.SetEvaluation(evaluation);
  const Analysis told =
      searcher.Analyse(game.state(), {.request = kShallow}, {.threads = 1});
  Tables tables = Tables::Create(1).value();
  const int found =
      behind(game.state().Position(), tables.Store()).lines.front().score.cp;
  return static_cast<double>(told.lines.front().score.cp) / found;
}

TEST(Scores, OfGipfAreScaledUpOnlyForANetwork) {
  const auto game = OpenVariant("gipf").value();
  const auto scale = [&](const Evaluation& evaluation) {
    const auto behind = [&](const std::string& position, auto& store) {
      return gipf::Analyse(
          gipf::ParsePosition(position).value(),
          {.request = kShallow, .limits = {.threads = 1}}, store,
          evaluation.handwritten ? nullptr : gipf::network::BuiltIn());
    };
    return ScaleOf(*game, behind, evaluation);
  };
  EXPECT_NEAR(scale({}), 3.8, 0.5);
  EXPECT_EQ(scale(Evaluation::Open(Evaluation::kHandwritten).value()), 1);
}

TEST(Scores, OfNgAreScaledUpOnlyWhereTheNetworkRates) {
  const auto scale = [](const std::string& start) {
    const auto behind = [](const std::string& position, auto& store) {
      return ng::Analyse(ng::ParsePosition(position).value(),
                         {.request = kShallow, .limits = {.threads = 1}},
                         store);
    };
    return ScaleOf(*OpenPosition(start).value(), behind);
  };
  EXPECT_NEAR(scale("7/7/7/7/7/b2a2b a 2"), 1.75, 0.2);
  EXPECT_EQ(scale("30/30/30/30/30/b14a13b a 2"), 1);
  EXPECT_EQ(scale("7/7/7/7/7/c2a2b a 3"), 1);
}

}  // namespace
}  // namespace vierer::api
