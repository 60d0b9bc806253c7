// The Connect Four opening book: for each position a proved best move, and how
// soon the game then ends. docs/contributors/book.md has the format.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/position.h"

namespace vierer::ng {

class Book {
 public:
  struct Fact {
    int column = 0;
    // The winner's own turns under best play. Below zero if he is the opponent,
    // and zero in a draw.
    int turns = 0;

    bool operator==(const Fact&) const = default;
  };
  // A position or its mirror image, whichever has the lower key, and its fact.
  using Entry = uint64_t;

  // Whether two play on the classic board. The next two require it.
  static bool Covers(const Position& position);
  // Only a position and its mirror image have the same key.
  static uint64_t KeyOf(const Position& position);
  static Entry EntryOf(const Position& position, Fact fact);

  explicit Book(std::vector<Entry> entries = {});
  static absl::StatusOr<Book> FromBytes(absl::string_view bytes);
  static const Book& BuiltIn();

  std::optional<Fact> Find(const Position& position) const;
  size_t Positions() const { return entries_.size(); }
  std::string Bytes() const;

 private:
  std::vector<Entry> entries_;  // In order.
};

}  // namespace vierer::ng
