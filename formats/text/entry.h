// One problem, board or game of a file: its lines, sorted by what they are, but
// not yet read by any game.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::text {

struct Field {
  // Puts the line or the flag before an error's message.
  absl::Status At(const absl::Status& status) const;

  Key key;
  int64_t line = 0;
  std::string value;
  std::vector<Line> continued = {};  // For a list of pieces.
  absl::string_view flag = {};  // Set if the value is from the command line.
};

struct PictureLine {
  Line line;
  bool is_rule = false;  // Such as "+-+-+". It may be a frame, or a row.
  // The line above it, comments aside, is no part of a picture.
  bool after_gap = false;
};

struct Entry {
  // Null if the key was not given.
  const Field* Find(const Key& key) const;
  bool Has(const Key& key) const { return Find(key) != nullptr; }
  int Count(Role role) const;
  void Erase(const Key& key);
  void Set(const Key& key, int64_t line_number, absl::string_view value);

  // Sets `value` to what `parse` makes of the key's text, if the key was given.
  // A flag and a line for the same key must agree.
  template <typename Parse, typename Value>
  absl::Status Assign(const Key& key, const Parse& parse, Value& value) const {
    const Field* first = Find(key);
    for (const Field& field : fields) {
      if (field.key != key) continue;
      const auto parsed = parse(field.value);
      VIERER_TRY(field.At(parsed.status()));
      if (&field != first && value != *parsed) {
        return field.At(base::Error("flag-contradicts-line", first->line));
      }
      value = *parsed;
    }
    return absl::OkStatus();
  }

  // The first line of the picture that is no rule, or null.
  const Line* FirstRow() const;
  bool HasBoard() const;
  // A board, or turns from the usual start.
  bool HasStart() const { return HasBoard() || !turns.empty(); }
  bool IsEmpty() const { return line == 0; }
  bool HasNoError() const { return error.ok() && !unknown_key; }
  bool HasOnlyHeading() const {
    return title_is_heading && fields.size() == 1 && !HasStart() &&
           HasNoError();
  }
  // Takes over all of `part`. A key that is there twice is an error.
  void Add(Entry part);
  // Keeps the first error only.
  void Fail(int64_t line_number, const absl::Status& status);

  int64_t line = 0;  // The first.
  std::vector<Field> fields = {};
  bool title_is_heading = false;  // The title was written without its key.
  // A heading that is not its title, but may be meant for it too.
  std::optional<Field> nearby_heading = std::nullopt;
  std::vector<PictureLine> picture = {};
  std::vector<Line> turns = {};  // Under "Moves", or alone.
  // The errors that are found without knowing the game. At most one of these is
  // set.
  absl::Status error = {};
  std::optional<Line> unknown_key = std::nullopt;
};

}  // namespace vierer::text
