// Headings: a heading is a title that is written without "Title:".
//
// Grammar::KindOf() takes a line for a heading by the two tests below, if it is
// nothing else. EntryReader::BeforeHeading() decides which entry it belongs to.
//
// A title or heading never sets anything. If it mentions a setting that the
// entry leaves to its default, the entry is refused, since the two may differ.

#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"

namespace vierer::text {

// "26.8.2000", "8/26/2000", "2000-08-26" or "#17".
bool IsDateOrNumber(absl::string_view line);

// True if the line has a word that cannot be a mistyped move.
bool HasWord(absl::string_view line);

// `topics` has words or phrases with commas between, in the spelling of Fold().
// One that ends in * stands for all that begin so, @ for any single letter,
// and # for a small number other than four.

// Refuses the entry if it lacks `key` and its title has one of the topics.
// `values` are the likely ones for that key.
absl::Status CheckTitle(const Entry& entry, const Key& key,
                        absl::string_view topics,
                        absl::Span<const absl::string_view> values);

// Refuses a heading without "Title:" that mentions another game, or a task
// that is no win while there is no goal. Topics for all games are built in.
absl::Status CheckHeading(const Entry& entry, absl::string_view other_games,
                          absl::string_view other_tasks);

}  // namespace vierer::text
