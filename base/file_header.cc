#include "base/file_header.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "base/checksum.h"
#include "base/errors.h"

namespace vierer::base {
namespace {

std::string HeaderFor(const FileHeader& header, absl::string_view content) {
  const uint64_t checksum = Checksum(content);
  std::string bytes(header.magic);
  if (header.is_text) {
    absl::StrAppend(&bytes, " ", header.version, "\n",
                    absl::Hex(checksum, absl::kZeroPad16), "\n");
  } else {
    AppendNumber(header.version, bytes);
    AppendNumber(checksum, bytes);
  }
  return bytes;
}

}  // namespace

std::string FileHeader::Seal(absl::string_view content) const {
  return absl::StrCat(HeaderFor(*this, content), content);
}

absl::StatusOr<absl::string_view> FileHeader::Open(
    absl::string_view bytes) const {
  absl::string_view fields = bytes;
  if (!absl::ConsumePrefix(&fields, magic)) {
    return Error("wrong-binary-file", noun(), source());
  }
  const auto its_version = TakeNumber<uint32_t>(fields);
  if (!is_text && its_version > version) {
    return Error("binary-file-too-new", noun(), its_version, version);
  }
  const size_t size = std::min(HeaderFor(*this, "").size(), bytes.size());
  const absl::string_view content = bytes.substr(size);
  if (bytes.substr(0, size) != HeaderFor(*this, content)) return Damaged();
  return content;
}

std::optional<absl::string_view> FileHeader::OpenUnchecked(
    absl::string_view bytes) const {
  if (!absl::ConsumePrefix(&bytes, magic) ||
      TakeNumber<uint32_t>(bytes) != version) {
    return std::nullopt;
  }
  TakeNumber<uint64_t>(bytes);
  return bytes;
}

absl::Status FileHeader::Damaged() const {
  return Error("binary-file-damaged", noun());
}

}  // namespace vierer::base
