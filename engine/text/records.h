// What makes a game record of a problem or board file, in any game: the
// format's version, who played, and how it ended.

#ifndef VIERER_ENGINE_TEXT_RECORDS_H_
#define VIERER_ENGINE_TEXT_RECORDS_H_

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"

namespace vierer::text {

inline constexpr int kFormatVersion = 1;

inline constexpr Key kFormat = {.english = "Format", .german = "Format"};
inline constexpr Key kSeats = {.english = "Seats", .german = "Plätze"};
inline constexpr Key kResult = {.english = "Result", .german = "Ergebnis"};
inline constexpr std::array kRecordKeys = {kFormat, kSeats, kResult};

// What a record says of a game, apart from its moves. Both may be empty.
struct Notes {
  std::vector<std::string> seats = {};  // Who plays each, in the order of play.
  std::string result = {};              // "White wins: Black resigned"

  bool operator==(const Notes&) const = default;
};

// Fields::Read, with the record's keys beside the game's. The version is looked
// at first, since a later one may bring keys of its own.
absl::StatusOr<Fields> ReadRecordFields(absl::Span<const Line> lines,
                                        absl::Span<const Key> keys);
absl::Status ReadNotes(const Fields& fields, int players, Notes& notes);

// `text` as near as it reads back after a key: short, on one line, in UTF-8,
// and without the sign of a comment.
std::string SafeValue(absl::string_view text);

// A record is its title and version, the game's keys for the start, the notes,
// and the moves. The title is never left out: it parts two records in a file.
std::string WriteRecord(absl::string_view title, absl::string_view start,
                        const Notes& notes, int players,
                        absl::string_view moves);

// Under their key, and wrapped. Nothing if there are none.
std::string WriteMoves(const std::vector<std::string>& moves, size_t per_line);

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_RECORDS_H_
