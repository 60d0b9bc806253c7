// Finds the picture among a board file's lines, and reads it.

#ifndef VIERER_ENGINE_NG_PICTURE_READER_H_
#define VIERER_ENGINE_NG_PICTURE_READER_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/ng/setup.h"
#include "engine/text/lines.h"

namespace vierer::ng {

struct FoundPicture {
  std::optional<Setup> setup;  // Not checked, and with no mover yet.
  std::vector<int64_t> row_lines;
  // All lines that are neither blank, nor rows, nor the column header.
  std::vector<text::Line> rest;
};

// The picture is the last unbroken run of lines made only of cell signs and the
// players' letters. A line that was surely meant as a row of it is refused, so
// that a slip cannot cut the picture short.
absl::StatusOr<FoundPicture> FindPicture(absl::Span<const text::Line> lines,
                                         int players);

// Whether the line may be a row, whoever plays.
bool LooksLikeRow(absl::string_view line);

// "1 2 3" or "123", from 1 to any width.
bool LooksLikeHeader(absl::string_view line);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_PICTURE_READER_H_
