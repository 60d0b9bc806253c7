#include "protocol/server/output.h"

#include <string>

#include "absl/status/status.h"
#include "base/printable.h"

namespace vierer::protocol {

std::string Cause(const absl::Status& error) {
  return base::Printable(error.message());
}

std::string ErrorLine(const absl::Status& error) {
  return "info string error: " + Cause(error);
}

}  // namespace vierer::protocol
