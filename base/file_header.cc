#include "base/file_header.h"

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/checksum.h"
#include "base/errors.h"

namespace vierer::base {

std::string FileHeader::Seal(absl::string_view content) const {
  std::string bytes(magic);
  AppendNumber(version, bytes);
  AppendNumber(Checksum(content), bytes);
  return bytes.append(content.begin(), content.end());
}

absl::StatusOr<absl::string_view> FileHeader::Open(
    absl::string_view bytes) const {
  if (!absl::ConsumePrefix(&bytes, magic)) {
    return Error("this is no ", noun, "; give ", source);
  }
  const auto its_version = TakeNumber<uint32_t>(bytes);
  if (its_version > version) {
    return Error("the ", noun, " has format ", its_version,
                 ", and this program reads up to ", version, "; update it");
  }
  const auto checksum = TakeNumber<uint64_t>(bytes);
  if (its_version != version || checksum != Checksum(bytes)) return Damaged();
  return bytes;
}

absl::Status FileHeader::Damaged() const {
  return Error("the ", noun, " is cut short or damaged; copy it anew");
}

}  // namespace vierer::base
