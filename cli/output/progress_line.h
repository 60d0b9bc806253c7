// The line on stderr that tells a person that a search is still going.

#pragma once

#include <cstddef>
#include <string>

#include "api/searcher.h"

namespace vierer::cli {

// Shows only on a terminal, and only once a search has lasted a moment. It
// is erased when the object is destroyed.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void Update(const api::Progress& progress);
  // Shows any text, at once.
  void Show(const std::string& text);
  double Seconds() const;

 private:
  void Overwrite(const std::string& text);

  bool on_terminal_;
  api::Clock::time_point start_ = api::Clock::now();
  api::Clock::time_point drawn_ = start_;
  size_t width_ = 0;
};

}  // namespace vierer::cli
