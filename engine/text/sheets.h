// Cuts a file into sheets: the lines that belong to one position each.

#ifndef VIERER_ENGINE_TEXT_SHEETS_H_
#define VIERER_ENGINE_TEXT_SHEETS_H_

#include <cstddef>
#include <deque>
#include <istream>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/text/lines.h"

namespace vierer::text {

inline constexpr size_t kMaxSheetBytes = 8 << 20;

// Trimmed, and without comments. A position string that stood alone on a line
// has been given the key "Position".
using Sheet = std::vector<Line>;

// A sheet starts at a title, or is a position string on a line of its own. The
// latter is handed out at once, and only one sheet is ever held in memory.
class SheetReader {
 public:
  using LineTest = bool (*)(absl::string_view line);

  // `is_position` tells whether a line is meant as a position string.
  SheetReader(std::istream& bytes, LineTest is_position)
      : lines_(bytes), is_position_(is_position) {}

  // The next sheet, or nothing at the end.
  std::optional<absl::StatusOr<Sheet>> Next();

 private:
  void Take(Line line);
  void TakeKey(const Line& line, absl::string_view name);
  void TakePosition(const Line& line);
  // Whether one of the first `count` lines has a key of this name.
  bool HasKey(absl::string_view name, size_t count) const;
  // Hands out the first `count` lines.
  void Finish(size_t count);
  void GiveUp(const absl::Status& error);

  LineReader lines_;
  LineTest is_position_;
  std::deque<absl::StatusOr<Sheet>> finished_;
  Sheet sheet_;
  size_t bytes_ = 0;
  std::optional<size_t> title_;  // Its index in `sheet_`.
  bool has_key_ = false;
  bool has_position_ = false;
  bool in_list_ = false;  // The last sheet was a position string alone.
  bool ended_ = false;
};

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_SHEETS_H_
