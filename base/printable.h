// Makes text from outside safe to print.

#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace vierer::base {

// Any bytes as one line of valid UTF-8 that a terminal only displays and that
// XML allows. Each byte of invalid UTF-8 becomes U+FFFD. These become "?":
//  - control characters: C0 (with tab and line feed), DEL and C1;
//  - the line and paragraph separators, U+2028 and U+2029;
//  - the controls that reverse the direction of the text after them;
//  - U+FFFE and U+FFFF.
std::string Printable(absl::string_view bytes);

}  // namespace vierer::base
