// What becomes of the problems that `mine` finds: each is printed at once, or
// held back to be ranked, and drawn for print.

#ifndef VIERER_CLI_OUTPUT_FINDS_H_
#define VIERER_CLI_OUTPUT_FINDS_H_

#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "analysis/miner.h"
#include "cli/options.h"

namespace vierer::cli {

class Finds {
 public:
  explicit Finds(const Options& options) : options_(options) {}

  void Add(analysis::Problem problem);
  int64_t Count() const { return count_; }
  // Prints what was held back, and writes the sheets.
  absl::Status Close() const;

 private:
  void Print(const analysis::Problem& problem, int64_t number) const;

  const Options& options_;
  int64_t count_ = 0;
  // For --best, ranked; or else for --svg.
  std::vector<analysis::Problem> kept_;
};

}  // namespace vierer::cli

#endif  // VIERER_CLI_OUTPUT_FINDS_H_
