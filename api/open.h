// Makes games from what people type. The text says which game it is.

#pragma once

#include <istream>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "engine/scene.h"

namespace vierer::text {
class EntryReader;
}  // namespace vierer::text

namespace vierer::api {

using Opened = absl::StatusOr<std::unique_ptr<Game>>;

// What a pasted board does not say. A text that says otherwise is refused.
struct ReadOptions {
  std::optional<std::string> to_move = std::nullopt;  // As after "To move:".
  std::optional<std::string> reserve = std::nullopt;  // As after "Reserve:".
  // See Game::SetFirstColumn(). By default 1, unless a picture numbers its
  // columns from 0.
  std::optional<int> first_column = std::nullopt;
  // The caller will set a goal, so the text need not have one that fits.
  bool replaces_goal = false;
  std::optional<std::string> rules = std::nullopt;  // As after "Rules:".
};

std::vector<std::string> VariantNames();
// What a variant is, in a few words. Empty if there is none of that name.
std::string VariantSummary(absl::string_view name);
// A variant's start. The name may be in any letter case.
Opened OpenVariant(absl::string_view name, const ReadOptions& options = {});
// A position string, a game of Connect Four, an address, or a board as a list.
Opened OpenPosition(absl::string_view position,
                    const ReadOptions& options = {});
// The game that a list of turns plays from the start.
Opened OpenTurns(absl::string_view turns, const ReadOptions& options = {});
// A plain, empty board: "10x11", columns first.
Opened OpenSize(absl::string_view size, const ReadOptions& options = {});

// What a position string shows, even if that is against the rules. For editors.
absl::StatusOr<scene::Board> ReadBoard(absl::string_view position);

// The games of a file, one at a time. In a picture, each GIPF board is one.
class FileReader {
 public:
  explicit FileReader(std::istream& bytes, ReadOptions options = {});
  FileReader(FileReader&&) noexcept;
  ~FileReader();

  // Nothing at the end. An error names its line, and stands for one entry:
  // those after it are still read. A file without any entry is an error.
  std::optional<Opened> Next();

  // Known after the first call of Next().
  bool IsPicture() const { return !at_start_ && !entries_; }

 private:
  void Start();

  std::istream* bytes_;
  ReadOptions options_;
  std::unique_ptr<text::EntryReader> entries_;
  std::list<Opened> scanned_;
  bool at_start_ = true;
};

}  // namespace vierer::api
