// A title never sets anything. So that it cannot contradict a default unseen,
// an entry is refused if its title speaks of that setting at all.

#ifndef VIERER_FORMATS_TEXT_HEADINGS_H_
#define VIERER_FORMATS_TEXT_HEADINGS_H_

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/entry.h"
#include "formats/text/keys.h"

namespace vierer::text {

// `topics` has words or phrases with commas between, in the spelling of Fold().
// One that ends in * stands for all that begin so, @ for any single letter,
// and # for a small number other than four.

// Refuses the entry if it lacks `key` and its title has one of the topics.
// `values` are the likely ones for that key.
absl::Status CheckTitle(const Entry& entry, const Key& key,
                        absl::string_view topics,
                        absl::Span<const absl::string_view> values);

// Refuses a heading without "Title:" that speaks of another game, or of a task
// that is no win while there is no goal. Topics for all games are built in.
absl::Status CheckHeading(const Entry& entry, absl::string_view other_games,
                          absl::string_view other_tasks);

}  // namespace vierer::text

#endif  // VIERER_FORMATS_TEXT_HEADINGS_H_
