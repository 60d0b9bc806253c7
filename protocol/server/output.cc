#include "protocol/server/output.h"

#include "base/errors.h"
#include "base/printable.h"

namespace vierer::protocol {

std::string Cause(const absl::Status& error, base::Language language) {
  return base::Printable(base::Text(error, language));
}

std::string ErrorLine(const absl::Status& error, base::Language language) {
  return "info string error: " + Cause(error, language);
}

}  // namespace vierer::protocol
