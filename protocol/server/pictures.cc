#include "protocol/server/pictures.h"

#include <algorithm>
#include <array>
#include <complex>
#include <utility>

#include "absl/strings/escaping.h"
#include "base/errors.h"
#include "protocol/json.h"

namespace vierer::protocol {
namespace {

absl::StatusOr<std::array<std::complex<double>, 6>> ParseCorners(Words words) {
  std::array<std::complex<double>, 6> corners;
  if (words.size() != 2 * corners.size()) return base::Error("bad-corners");
  for (size_t i = 0; i < corners.size(); ++i) {
    const std::optional<int64_t> x = ParseWhole(words[2 * i]);
    const std::optional<int64_t> y = ParseWhole(words[(2 * i) + 1]);
    if (!x || !y) return base::Error("bad-corners");
    corners[i] = std::complex<double>(*x, *y);
  }
  return corners;
}

}  // namespace

absl::Status PictureUpload::Hear(Words words) {
  std::optional<api::Image> image = std::exchange(image_, std::nullopt);
  if (words.size() == 3 && words[0] == "size") {
    VIERER_TRY_ASSIGN(image_,
                      api::BlankImage(ParseWhole(words[1]).value_or(0),
                                      ParseWhole(words[2]).value_or(0)));
    filled_ = 0;
    return absl::OkStatus();
  }
  std::string bytes;
  if (words.size() != 2 || words[0] != "rgb" || !image ||
      !absl::Base64Unescape(words[1], &bytes) ||
      bytes.size() > image->bytes.size() - filled_) {
    return base::Error("bad-picture-command");
  }
  std::ranges::copy(bytes, image->bytes.data() + filled_);
  filled_ += bytes.size();
  image_ = std::move(image);
  return absl::OkStatus();
}

absl::StatusOr<std::string> PictureUpload::Scan(absl::string_view corners) {
  std::optional<api::Image> image = std::exchange(image_, std::nullopt);
  if (!image || filled_ < image->bytes.size())
    return base::Error("bad-picture-command");
  Json json = Json::array();
  if (corners.empty()) {
    for (const api::Scan& scan : api::ScanImage(*std::move(image)))
      json.push_back(ScanJson(scan));
  } else {
    VIERER_TRY_ASSIGN(const auto places, ParseCorners(SplitLine(corners)));
    VIERER_TRY_ASSIGN(const api::Scan scan,
                      api::ScanImageAt(*std::move(image), places));
    json.push_back(ScanJson(scan));
  }
  return Dump(json);
}

}  // namespace vierer::protocol
