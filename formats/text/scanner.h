// Says what each line of a file is, and what it adds to an entry.

#pragma once

#include <optional>

#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::text {

// Reads one foreign format. If the next lines are in it for certain, it takes
// them and returns an entry with the same content. Otherwise it takes nothing.
using Importer = std::optional<Entry> (*)(LineReader& lines);

struct ScannedLine {
  LineKind kind = LineKind::kBlank;
  Line line;                // Without its comment.
  bool after_gap = false;   // A blank line or a rule is above it.
  bool in_comment = false;  // It begins within braces.
  Entry part = {};          // A field, a row, turns or an error.
};

class Scanner {
 public:
  // With `first_column` 0, a word such as "012" is a game and not a row.
  Scanner(LineReader& lines, const Grammar& grammar,
          absl::Span<const Importer> importers, int first_column)
      : lines_(lines),
        grammar_(grammar),
        importers_(importers),
        first_column_(first_column) {}

  // Requires a next line. Unless `may_wait`, it looks no further ahead than the
  // input has come.
  ScannedLine Next(bool may_wait);
  // What follows does not go on with the last line's turns.
  void EndTurns() { in_turns_ = false; }

 private:
  // `key` is null unless the line begins with a known one.
  void Classify(const Line& whole, const Key* key, bool may_wait,
                ScannedLine& scanned);
  // False if the line is a heading that has a colon.
  bool ScanKey(const KeyedText& keyed, const Key* key, const Line& whole,
               ScannedLine& scanned);
  void AddTurns(const Line& whole, Entry& part);
  bool LacksColon(absl::string_view line) const;
  absl::string_view TextAhead(bool may_wait);

  LineReader& lines_;
  const Grammar& grammar_;
  absl::Span<const Importer> importers_;
  int first_column_;

  LineKind above_ = LineKind::kBlank;  // Comments aside.
  bool in_pieces_ = false;
  bool in_picture_ = false;
  bool in_turns_ = false;
  bool in_braces_ = false;
};

}  // namespace vierer::text
