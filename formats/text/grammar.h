// The kinds of line that our own files have, and which game an entry is for.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"

namespace vierer::text {

enum class LineKind : uint8_t {
  kBlank,
  kComment,
  kRule,  // "-----". Outside a pasted grid it is as a blank line.
  kKey,
  kMorePieces,
  kRow,           // Of a picture, or the labels of its columns.
  kLonePosition,  // A position without its key.
  kTurns,
  kHeading,
  kImported,  // All lines of an entry in a foreign format.
  kOther,
};

// What is around a line. That decides whether digits are moves, a game, a row
// or labels.
struct Surroundings {
  bool in_picture = false;
  bool in_turns = false;
  bool after_gap = false;
  int first_column = 1;
  // The next line that is no blank, rule or comment; else empty text. It may
  // wait for input.
  absl::FunctionRef<absl::string_view()> next_line;
};

// What one game adds to the grammar.
struct Syntax {
  absl::string_view game;  // Its name, for messages.
  absl::Span<const Key> keys;
  // kRow, kLonePosition or kTurns if the line has that form, even with errors
  // in it.
  LineKind (*kind_of)(absl::string_view line, const Surroundings& around);
  bool has_pictures = false;
};

class Grammar {
 public:
  // The first game is the default, and is asked first.
  explicit Grammar(std::vector<Syntax> games);

  // Those of all games.
  const KeyTable& Keys() const { return keys_; }
  // Of a line that has no key and no comment, and is not blank.
  LineKind KindOf(absl::string_view line, const Surroundings& around) const;
  // The index of the game that the entry is for. The error is the entry's own,
  // or about a key that the game lacks.
  absl::StatusOr<size_t> GameOf(const Entry& entry) const;

 private:
  bool IsNumberOfProblem(absl::string_view line,
                         const Surroundings& around) const;
  size_t LikeliestGame(const Entry& entry) const;
  std::optional<size_t> OwnerOf(const Key& key) const;
  std::optional<size_t> OwnerOf(absl::string_view line, bool in_turns) const;

  std::vector<Syntax> games_;
  KeyTable keys_;
};

bool IsRule(absl::string_view line);

}  // namespace vierer::text
