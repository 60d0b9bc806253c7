// Cuts a file into entries. Every line that is no comment ends up in an entry,
// or makes that entry an error. docs/files.md has the grammar.

#ifndef VIERER_FORMATS_TEXT_ENTRY_READER_H_
#define VIERER_FORMATS_TEXT_ENTRY_READER_H_

#include <cstdint>
#include <deque>
#include <istream>
#include <optional>

#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::text {

// Reads one foreign format. If the next lines are in it for certain, it takes
// them and says the same as an entry of ours. Otherwise it takes nothing.
using Importer = std::optional<Entry> (*)(LineReader& lines);

class EntryReader {
 public:
  EntryReader(std::istream& bytes, const Grammar& grammar,
              absl::Span<const Importer> importers)
      : lines_(bytes), grammar_(grammar), importers_(importers) {}

  // Nothing at the end. A position that stands alone is handed out without
  // waiting for more input; any other entry once the next has begun.
  std::optional<Entry> Next();

 private:
  // What the line above was, comments aside.
  enum class Above : uint8_t { kGap, kRule, kHeading, kPieces, kRow, kOther };

  void ReadLine();
  void AddLine(Line line);
  void AddBlank();
  // False if the line is a heading that has a colon.
  bool AddKey(const Line& line, const KeyedText& keyed,
              absl::string_view whole);
  void AddTitle(const Line& line, absl::string_view title);
  void AddHeading(const Line& line);
  void AddPictureLine(Line line, bool is_rule);
  void AddTurns(Line line);
  // Fails the entry or ends it, unless the line goes on with its turns.
  void CheckMoreTurns(const Line& line);
  void AppendTurns(Line line);
  void AddPosition(Entry position);
  void AddStray(const Line& line);

  // For a line that would add to the entry, if it were not a lone position.
  void RefuseAfterLonePosition(const Line& line);
  absl::string_view NextLine();
  // Ends the entry, but keeps it back until the next one has a start.
  void Hold();
  bool StandsApartFromHeld() const;
  void Finish();
  void StartEntry();

  LineReader lines_;
  const Grammar& grammar_;
  absl::Span<const Importer> importers_;

  std::deque<Entry> finished_;
  std::optional<Entry> held_;
  Entry entry_;

  Above above_ = Above::kGap;
  bool is_lone_position_ = false;  // `entry_` is a position and nothing else.
  bool in_list_ = false;           // So was the entry before it.
  bool heading_touches_held_ = false;
  bool in_picture_ = false;
  bool in_turns_ = false;
  bool in_braces_ = false;
  bool ended_ = false;
};

}  // namespace vierer::text

#endif  // VIERER_FORMATS_TEXT_ENTRY_READER_H_
