// Two times side by side, and their ratio.

#pragma once

#include <stdexcept>
#include <string>

#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"

namespace vierer::bench {

// A time means nothing if the answer is wrong.
inline void RequireSame(bool same, const std::string& position) {
  if (!same) throw std::runtime_error("the answers differ on " + position);
}

// Prints two times for each position, and the ratio of their sums.
class TimingTable {
 public:
  TimingTable(absl::string_view title, absl::string_view slow,
              absl::string_view fast) {
    absl::PrintF("\n%-60s %10s %10s %7s\n", title, slow, fast, "ratio");
  }

  void Add(const std::string& position, double slow, double fast) {
    slow_ += slow;
    fast_ += fast;
    Print(position, slow, fast);
  }
  void Finish(double target) const {
    Print(absl::StrFormat("total (target: %g)", target), slow_, fast_);
  }

 private:
  static void Print(const std::string& name, double slow, double fast) {
    absl::PrintF("  %-58s %8.3f s %8.3f s %7.2f\n", name, slow, fast,
                 slow / fast);
  }

  double slow_ = 0;
  double fast_ = 0;
};

}  // namespace vierer::bench
