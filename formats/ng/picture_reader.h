// Reads a picture in our own signs: one unbroken run of rows, with the column
// numbers above or below it if the writer likes.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/ng/setup.h"
#include "formats/ng/syntax.h"
#include "formats/text/entry.h"

namespace vierer::ng {

struct PictureSetup {
  Setup setup;  // Its stones are not checked, and it has no mover yet.
  std::vector<int64_t> row_lines = {};
  std::optional<Header> header = std::nullopt;
};

// Requires a line that is no rule.
absl::StatusOr<PictureSetup> ReadPicture(
    absl::Span<const text::PictureLine> lines, int players);

}  // namespace vierer::ng
