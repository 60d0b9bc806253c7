// What came of one generation.

#ifndef VIERER_TRAIN_GIPF_REPORT_H_
#define VIERER_TRAIN_GIPF_REPORT_H_

#include <cstdint>
#include <nlohmann/json.hpp>

namespace vierer::train {

struct Lessons {
  int64_t positions = 0;
  double value_loss_taught = 0;
  // These two are on positions that were held out.
  double value_loss = 0;
  double policy_loss = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lessons, positions, value_loss_taught,
                                   value_loss, policy_loss)

// Against the champion, with equal nodes.
struct Verdict {
  int games = 0;
  double elo = 0;
  double elo_error = 0;

  bool Promotes() const { return elo > 0; }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, games, elo, elo_error)

struct Report {
  Lessons lessons;
  Verdict verdict;
};

}  // namespace vierer::train

#endif  // VIERER_TRAIN_GIPF_REPORT_H_
