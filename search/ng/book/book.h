// The Connect Four book: proved scores (search/ng/score.h) of positions that
// are costly to solve. docs/contributors/book.md has the format.

#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/position.h"
#include "search/ng/book/key.h"

namespace vierer::ng {

class Book {
 public:
  // The built-in book has every position with so many stones.
  static constexpr int kLayerStones = 11;

  // The mover's score lies in between.
  struct Range {
    bool operator==(const Range&) const = default;

    int lower = -kAnyScore;
    int upper = kAnyScore;
  };
  struct Entry {
    BookKey key;
    int score = 0;
  };

  // A position of a *layer* takes half a byte, and so does each other with its
  // skyline. It must be balanced. A *single* takes kSingleBytes.
  static std::string BytesOf(std::span<const Entry> layers,
                             std::span<const Entry> singles);
  static constexpr size_t kSingleBytes = 8;

  static absl::StatusOr<Book> FromBytes(absl::string_view bytes);
  // Opening it takes no time: it is read in place.
  static const Book& BuiltIn();

  // A layer has only a bound for a win or loss that is quick to prove.
  Range Find(BookKey key) const;
  Range Find(const Position& position) const;
  // No position in the book has more.
  int MostStones() const { return most_stones_; }

 private:
  static constexpr int kAnyScore = 21;

  // `content` must outlive the book.
  static absl::StatusOr<Book> Over(absl::string_view content);

  std::shared_ptr<const std::string> owned_;
  int most_stones_ = 0;
  absl::string_view skylines_;
  absl::string_view singles_;
  absl::string_view codes_;
};

// The built-in book, or null if it is not for this game.
const Book* BookFor(const Position& position);

}  // namespace vierer::ng
