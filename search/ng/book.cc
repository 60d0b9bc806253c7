#include "search/ng/book.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

// From vierer_embed() in CMakeLists.txt.
absl::string_view EmbeddedConnectFourBook();

namespace vierer::ng {
namespace {

constexpr base::FileHeader kBookHeader = {
    .magic = "VIERERBK",
    .version = 1,
    .noun = [] { return base::Message("book"); },
    .source = [] { return base::Message("book-source"); }};

// An entry is the key, three bits for the column, and eight for the turns.
constexpr int kColumnShift = 8;
constexpr int kKeyShift = 11;

struct Oriented {
  uint64_t key = 0;
  bool mirrored = false;

  // Maps a column of the position to that of the entry, or the other way.
  int Column(int column) const {
    return mirrored ? kClassicSize.width - 1 - column : column;
  }
};

// Seven bits for each column: a one, and behind it a bit for each stone from
// the bottom, which is set if it is the mover's.
Oriented Orient(const Position& position) {
  constexpr Size kSize = kClassicSize;
  uint64_t key = 0;
  uint64_t mirror = 0;
  for (int column = 0; column < kSize.width; ++column) {
    uint64_t bits = 1;
    for (int row = kSize.height - 1; row >= 0; --row) {
      const Stone stone = position.StoneAt(kSize.At(column, row));
      if (stone == kNoStone) break;
      bits = (2 * bits) + (OwnerOf(stone) == position.Mover() ? 1 : 0);
    }
    key |= bits << kSize.At(column, 0);
    mirror |= bits << kSize.At(kSize.width - 1 - column, 0);
  }
  return {.key = std::min(key, mirror), .mirrored = mirror < key};
}

}  // namespace

bool Book::Covers(const Position& position) {
  return position.Dimensions() == kClassicSize && position.Players() == 2 &&
         position.GetBoard().IsPlain();
}

uint64_t Book::KeyOf(const Position& position) { return Orient(position).key; }

Book::Entry Book::EntryOf(const Position& position, Fact fact) {
  const Oriented oriented = Orient(position);
  return (oriented.key << kKeyShift) |
         (oriented.Column(fact.column) << kColumnShift) |
         static_cast<uint8_t>(fact.turns);
}

Book::Book(std::vector<Entry> entries) : entries_(std::move(entries)) {
  if (!std::ranges::is_sorted(entries_)) std::ranges::sort(entries_);
}

absl::StatusOr<Book> Book::FromBytes(absl::string_view bytes) {
  VIERER_TRY_ASSIGN(absl::string_view content, kBookHeader.Open(bytes));
  if (content.size() % sizeof(Entry) != 0) return kBookHeader.Damaged();
  std::vector<Entry> entries(content.size() / sizeof(Entry));
  for (Entry& entry : entries) entry = base::TakeNumber<Entry>(content);
  return Book(std::move(entries));
}

const Book& Book::BuiltIn() {
  static const Book book = FromBytes(EmbeddedConnectFourBook()).value();
  return book;
}

std::optional<Book::Fact> Book::Find(const Position& position) const {
  if (!Covers(position)) return std::nullopt;
  const Oriented oriented = Orient(position);
  const auto entry =
      std::ranges::lower_bound(entries_, oriented.key << kKeyShift);
  if (entry == entries_.end() || *entry >> kKeyShift != oriented.key) {
    return std::nullopt;
  }
  return Fact{.column = oriented.Column((*entry >> kColumnShift) & 7),
              .turns = static_cast<int8_t>(*entry)};
}

std::string Book::Bytes() const {
  std::string content;
  for (const Entry entry : entries_) base::AppendNumber(entry, content);
  return kBookHeader.Seal(content);
}

}  // namespace vierer::ng
