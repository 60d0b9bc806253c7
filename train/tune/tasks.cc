#include "train/tune/tasks.h"

#include <vector>

#include "search/analysis.h"
#include "search/gipf/eval/network_guide.h"
#include "search/ng/eval/network_guide.h"
#include "train/tune/game_pairs.h"

namespace vierer::train {

// A step should be worth about 10 Elo.
std::map<std::string, TuningTask> TuningTasks() {
  using search::Tuning;
  const std::vector<Parameter> gipf = {
      {"aspiration", &Tuning::aspiration, 12, 5, 200},
      {"futility_margin", &Tuning::futility_margin, 12, 0, 200},
      {"futility_kept", &Tuning::futility_kept, 35, 0, 100},
      {"delta_margin", &Tuning::delta_margin, 70, 1, 900},
      {"late_move_count", &Tuning::late_move_count, 2, 0, 30},
      {"reduction", &Tuning::reduction, 15, 0, 200},
      {"root_reduction", &Tuning::root_reduction, 20, 0, 200},
      {"root_lag_reduction", &Tuning::root_lag_reduction, 35, 0, 200},
      {"pv_relief", &Tuning::pv_relief, 60, 0, 300},
      {"tactical_relief", &Tuning::tactical_relief, 70, 0, 900},
      {"policy_reduction", &Tuning::policy_reduction, 18, 0, 200},
      {"usual_surprise", &Tuning::usual_surprise, 70, 0, 600},
      {"pruned_surprise", &Tuning::pruned_surprise, 70, 0, 900},
      {"pruned_surprise_step", &Tuning::pruned_surprise_step, 30, 0, 300},
      {"deficit_weight", &Tuning::deficit_weight, 60, 0, 500},
  };
  const std::vector<Parameter> mcts = {
      {"exploration", &Tuning::exploration, 12, 1, 400},
      {"prior_temperature", &Tuning::prior_temperature, 20, 10, 400},
      {"fpu_reduction", &Tuning::fpu_reduction, 4, 0, 100},
  };
  const std::vector<Parameter> ng = {
      {"aspiration", &Tuning::aspiration, 20, 5, 200},
      {"futility_depth", &Tuning::futility_depth, 2, 0, 20},
      {"futility_margin", &Tuning::futility_margin, 20, 0, 200},
      {"futility_kept", &Tuning::futility_kept, 40, 0, 100},
      {"reduction", &Tuning::reduction, 25, 0, 300},
      {"root_reduction", &Tuning::root_reduction, 30, 0, 300},
      {"root_lag_reduction", &Tuning::root_lag_reduction, 35, 0, 300},
      {"pv_relief", &Tuning::pv_relief, 70, 0, 300},
      {"policy_reduction", &Tuning::policy_reduction, 30, 0, 300},
      {"usual_surprise", &Tuning::usual_surprise, 70, 0, 600},
      {"pruned_surprise", &Tuning::pruned_surprise, 70, 0, 900},
      {"pruned_surprise_step", &Tuning::pruned_surprise_step, 30, 0, 300},
      {"deficit_weight", &Tuning::deficit_weight, 50, 0, 500},
      {"history_weight", &Tuning::history_weight, 60, 0, 900},
  };
  const Tuning& of_gipf = gipf::NetworkGuide::kTuning;
  return {{"gipf", {of_gipf, gipf, PlayGipfPair}},
          {"gipf-mcts", {of_gipf, mcts, PlayGipfPair, search::Method::kMcts}},
          {"ng", {ng::NetworkGuide::kTuning, ng, PlayNgPair}}};
}

}  // namespace vierer::train
