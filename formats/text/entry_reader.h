// Cuts a file into entries. Every line that is no comment ends up in an entry,
// or makes that entry an error. docs/players/files.md has the grammar.

#pragma once

#include <deque>
#include <istream>
#include <memory>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"
#include "formats/text/scanner.h"

namespace vierer::text {

class EntryReader {
 public:
  // `start` has been read from `bytes` already.
  EntryReader(std::istream& bytes, const Grammar& grammar,
              absl::Span<const Importer> importers, int first_column,
              absl::string_view start = "")
      : lines_(bytes, start),
        scanner_(lines_, grammar, importers, first_column) {}

  // Nothing at the end. A position that stands alone is returned without
  // waiting for more input; any other entry once the next has begun.
  std::optional<Entry> Next();

 private:
  void Add(ScannedLine scanned);
  // Each of these ends the entry if the line begins a new one, and marks what
  // is out of place.
  void BeforeTitle();
  void BeforeHeading(ScannedLine& heading);
  void BeforePosition(ScannedLine& position);
  void BeforeKeyOrTurns(const ScannedLine& scanned);
  void BeforeMoreTurns(const ScannedLine& scanned);

  // Keys and headings above the first of several entries may be meant for all.
  void NoteWhatMayBeShared();
  // Ends the entry for now, and keeps it in `held_`. It is emitted when the
  // next entry has a board or turns. If that never happens, the lines in
  // between are added to it.
  void Hold();
  bool StandsApartFromHeld() const;
  void Finish();
  void Emit(Entry entry);

  LineReader lines_;
  Scanner scanner_;

  std::deque<Entry> finished_;
  std::unique_ptr<Entry> held_;
  Entry entry_;
  bool is_lone_position_ = false;  // `entry_` is a position and nothing else.
  bool in_list_ = false;           // So was the entry before it.
  bool heading_touches_held_ = false;
  bool ended_ = false;

  // These stand above the first entry, and may be meant for all.
  std::vector<Field> shared_settings_;
  std::optional<Field> shared_heading_;
  // It stands above a list of positions, which the next title ends.
  std::optional<Field> list_heading_;
};

}  // namespace vierer::text
