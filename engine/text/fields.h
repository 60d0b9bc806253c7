// Sorts lines of the form "Key: value" under the keys that a game knows.

#ifndef VIERER_ENGINE_TEXT_FIELDS_H_
#define VIERER_ENGINE_TEXT_FIELDS_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"

namespace vierer::text {

struct Key {
  absl::string_view english;
  absl::string_view german;

  // In either language and any letter case.
  bool IsNamed(absl::string_view name) const;
  bool operator==(const Key&) const = default;
};

inline constexpr Key kTitle = {.english = "Title", .german = "Titel"};
inline constexpr Key kPosition = {.english = "Position", .german = "Stellung"};
inline constexpr Key kToMove = {.english = "To move", .german = "Am Zug"};
inline constexpr Key kMoves = {.english = "Moves", .german = "Züge"};
inline constexpr Key kGoal = {.english = "Goal", .german = "Ziel"};
inline constexpr Key kSize = {.english = "Size", .german = "Größe"};

struct KeyedText {
  absl::string_view name;
  absl::string_view value;
};

// Splits a line that begins with up to three words of letters and a colon.
std::optional<KeyedText> SplitAtKey(absl::string_view line);

// The reverse, with a line end.
std::string KeyLine(const Key& key, absl::string_view value);

struct Field {
  int64_t line = 0;
  std::string value;
  std::vector<Line> below;  // The lines up to the next key.
};

class Fields {
 public:
  // Refuses a key that is unknown or given twice. A heading must not look like
  // one of `keys`, but may look like one of `side_keys`: "Final result: 3 to
  // 1".
  static absl::StatusOr<Fields> Read(absl::Span<const Line> lines,
                                     absl::Span<const Key> keys,
                                     absl::Span<const Key> side_keys = {});

  // Null if the key was not given.
  const Field* Find(const Key& key) const;
  // Sets `value` to what `parse` makes of the key's text, if the key was given.
  template <typename Parse, typename Value>
  absl::Status Assign(const Key& key, const Parse& parse, Value& value) const {
    const Field* field = Find(key);
    if (field == nullptr) return absl::OkStatus();
    const auto parsed = parse(field->value);
    if (parsed.ok()) value = *parsed;
    return AtLine(field->line, parsed.status());
  }
  // The lines above the first key.
  const std::vector<Line>& Heading() const { return heading_; }

 private:
  std::vector<Line> heading_;
  std::map<absl::string_view, Field> by_key_;
};

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_FIELDS_H_
