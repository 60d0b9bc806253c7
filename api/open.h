// Makes games from what people type. The text says which game it is.

#ifndef VIERER_API_OPEN_H_
#define VIERER_API_OPEN_H_

#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "engine/text/sheets.h"

namespace vierer::api {

using Opened = absl::StatusOr<std::unique_ptr<Game>>;

std::vector<std::string> VariantNames();
// What a variant is, in a few words. Empty if there is none of that name.
std::string VariantSummary(absl::string_view name);
// A variant's start. The name may be in any letter case.
Opened OpenVariant(absl::string_view name);
Opened OpenPosition(absl::string_view position);
// The game that a list of turns plays from the start.
Opened OpenTurns(absl::string_view turns);
// A plain, empty board: "10x11", columns first.
Opened OpenSize(absl::string_view size);

// The games of a file, one at a time.
class FileReader {
 public:
  explicit FileReader(std::istream& bytes);

  // Nothing at the end. An error names its line, and stands for one entry:
  // those after it are still read. A file without any entry is an error.
  std::optional<Opened> Next();

 private:
  text::SheetReader sheets_;
  bool at_start_ = true;
};

}  // namespace vierer::api

#endif  // VIERER_API_OPEN_H_
