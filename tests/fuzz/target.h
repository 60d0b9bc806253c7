// What the fuzz targets share. Each takes any bytes, and ends the program if a
// promise is broken.

#pragma once

#include <cstdlib>
#include <iostream>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace vierer::fuzz {

inline void Require(bool holds, absl::string_view promise,
                    absl::string_view evidence = "") {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n' << evidence << '\n';
  std::abort();
}

// Whether it is OK. If not, it must say why.
inline bool Accepted(const absl::Status& status) {
  Require(status.ok() || !status.message().empty(), "an error has a cause");
  return status.ok();
}

// A file of either game, in any format and encoding.
void File(absl::string_view bytes);
// A position string, a size, or a game from the start.
void Position(absl::string_view bytes);
// A position string, and then lines of turns.
void Turns(absl::string_view bytes);
// What a client says.
void Protocol(absl::string_view bytes);
// The networks and the book.
void Binary(absl::string_view bytes);
// A PNG, JPEG, GIF or WebP.
void Picture(absl::string_view bytes);
// A seat, a match's engine or outcome, an engine's option, a request's
// address.
void Setting(absl::string_view bytes);

}  // namespace vierer::fuzz
