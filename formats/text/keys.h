// The keys of our own files that all games share, and lines of the form
// "Key: value".

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"

namespace vierer::text {

// What a key contributes to its entry.
enum class Role : uint8_t {
  kNote,     // Nothing that decides the position or the question.
  kSetting,  // Something that has a default, or that completes the board.
  kBoard,
  kPieces,  // One player's half of the board. It may go on in the next line.
  kTurns,
};

struct Key {
  absl::string_view english;
  absl::string_view german;
  Role role = Role::kNote;

  bool operator==(const Key& other) const { return english == other.english; }
};

inline constexpr Key kTitle = {"Title", "Titel"};
inline constexpr Key kFormat = {"Format", "Format"};
inline constexpr Key kSeats = {"Seats", "Plätze"};
inline constexpr Key kResult = {"Result", "Ergebnis"};
inline constexpr Key kPosition = {"Position", "Stellung", Role::kBoard};
inline constexpr Key kToMove = {"To move", "Am Zug", Role::kSetting};
inline constexpr Key kGoal = {"Goal", "Ziel", Role::kSetting};
inline constexpr Key kMoves = {"Moves", "Züge", Role::kTurns};
inline constexpr std::array kSharedKeys = {kTitle, kPosition, kToMove, kMoves,
                                           kGoal,  kFormat,   kSeats,  kResult};
// These are only kept, and written back in this order.
inline constexpr std::array kTagKeys = {
    Key{"Date", "Datum"}, Key{"Author", "Autor"}, Key{"Event", "Anlass"},
    Key{"Source", "Quelle"}};

// The shared keys and some more, found by name: in either language, in any
// letter case, and with or without the blanks in it.
class KeyTable {
 public:
  explicit KeyTable(absl::Span<const Key> more);

  // Null if there is none.
  const Key* Find(absl::string_view name) const;
  // The key name that `name` is likely a typo of, or else empty text.
  absl::string_view Nearest(absl::string_view name) const;
  // Says that `name` is no key, and what to write.
  absl::Status Unknown(absl::string_view name) const;

 private:
  std::vector<Key> keys_;
  std::map<std::string, size_t> by_name_;
};

struct KeyedText {
  absl::string_view name;
  absl::string_view value;
};

// Splits a line that begins with up to three words of letters and a colon.
std::optional<KeyedText> SplitAtKey(absl::string_view line);
// The reverse, with a line end.
std::string KeyLine(const Key& key, absl::string_view value);

// Where the "//" of a comment is, or npos. After a colon it is part of an
// address.
size_t FindComment(absl::string_view line);
// The line before its comment, without blanks at the end.
absl::string_view WithoutComment(absl::string_view line);

}  // namespace vierer::text
