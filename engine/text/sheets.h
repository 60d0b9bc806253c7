// Cuts a file into sheets: the lines that belong to one position each.

#ifndef VIERER_ENGINE_TEXT_SHEETS_H_
#define VIERER_ENGINE_TEXT_SHEETS_H_

#include <cstddef>
#include <cstdint>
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

// What a line may be, where that depends on the lines around it.
enum class Look : uint8_t {
  kOther,
  kRow,     // Of a picture.
  kDigits,  // A position, if no key or picture comes before it.
  // The same, unless text follows for it to be the header or the number of.
  kDigitsOrLabel,
};

// A sheet starts at a title, or is a position string on a line of its own. The
// latter is handed out at once, and only one sheet is ever held in memory.
class SheetReader {
 public:
  using LineTest = bool (*)(absl::string_view line);
  using Looker = Look (*)(absl::string_view line);

  // `is_position` tells whether a line is meant as a position string.
  SheetReader(std::istream& bytes, LineTest is_position,
              Looker look_of = nullptr)
      : lines_(bytes), is_position_(is_position), look_of_(look_of) {}

  // The next sheet, or nothing at the end.
  std::optional<absl::StatusOr<Sheet>> Next();

 private:
  void Take(Line line);
  void TakeKey(const Line& line, absl::string_view name);
  void TakeUnkeyed(Line line, Look look);
  void TakePosition(const Line& line);
  // Decides what the line in `held_` was, now that the next one is known.
  void Release(bool as_position);
  // Whether one of the first `count` lines has a key of this name.
  bool HasKey(absl::string_view name, size_t count) const;
  // Hands out the first `count` lines.
  void Finish(size_t count);
  void GiveUp(const absl::Status& error);

  LineReader lines_;
  LineTest is_position_;
  Looker look_of_;
  std::deque<absl::StatusOr<Sheet>> finished_;
  Sheet sheet_;
  size_t bytes_ = 0;
  std::optional<size_t> title_;  // Its index in `sheet_`.
  std::optional<Line> held_;
  int rows_ = 0;  // Of pictures in `sheet_`.
  int rows_above_title_ = 0;
  bool has_digits_ = false;
  bool has_key_ = false;
  bool has_position_ = false;
  bool in_list_ = false;  // The last sheet was a position string alone.
  bool ended_ = false;
};

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_SHEETS_H_
