#include "protocol/output.h"

#include <algorithm>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "protocol/json.h"

namespace vierer::protocol {

std::string Cause(const absl::Status& error) {
  // The way through JSON replaces what is no UTF-8.
  std::string cause = Json::parse(Dump(std::string(error.message())));
  std::ranges::replace_if(cause, absl::ascii_iscntrl, '?');
  // Some clients end a line at these too.
  return absl::StrReplaceAll(
      cause, {{"\u0085", "?"}, {"\u2028", "?"}, {"\u2029", "?"}});
}

std::string ErrorLine(const absl::Status& error) {
  return "info string error: " + Cause(error);
}

}  // namespace vierer::protocol
