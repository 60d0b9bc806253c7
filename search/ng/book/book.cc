#include "search/ng/book/book.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "search/ng/score.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedConnectFourBook();

namespace vierer::ng {
namespace {

constexpr base::FileHeader BookHeader(uint32_t version) {
  return {.magic = "VIERERBK",
          .version = version,
          .noun = [] { return base::Message("book"); },
          .source = [] { return base::Message("book-source"); }};
}
constexpr base::FileHeader kBookHeader = BookHeader(2);

// A code of four bits is 0 for no position, and else the score plus 8. The
// outermost scores stand for all beyond them too.
constexpr int kOutermost = 7;
constexpr int kCodeOfDraw = 8;

// Both lists have words in ascending order, each with a key above a value.
constexpr size_t kWordBytes = sizeof(uint64_t);
constexpr int kOffsetBits = 32;
constexpr int kScoreBits = 64 - BookKey::kBits;

std::optional<uint64_t> ValueIn(absl::string_view list, uint64_t key,
                                int value_bits) {
  size_t first = 0;
  for (size_t end = list.size() / kWordBytes; first < end;) {
    const size_t middle = (first + end) / 2;
    absl::string_view from = list.substr(middle * kWordBytes);
    const auto word = base::TakeNumber<uint64_t>(from);
    if (word >> value_bits == key) return word ^ (key << value_bits);
    if (word >> value_bits < key) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return std::nullopt;
}

std::string ContentOf(std::span<const Book::Entry> layers,
                      std::span<const Book::Entry> singles) {
  int most_stones = 0;
  std::map<uint32_t, std::string> blocks;
  for (const auto& [key, score] : layers) {
    most_stones = std::max(most_stones, key.Stones());
    std::string& block = blocks[key.Skyline()];
    block.resize((key.Colourings() + 1) / 2);
    const int code = kCodeOfDraw + std::clamp(score, -kOutermost, kOutermost);
    char& pair = block[key.Colouring() / 2];
    pair = static_cast<char>(pair | (code << (4 * (key.Colouring() % 2))));
  }
  std::vector<uint64_t> words;
  for (const auto& [key, score] : singles) {
    most_stones = std::max(most_stones, key.Stones());
    words.push_back((key.Bits() << kScoreBits) | static_cast<uint8_t>(score));
  }
  std::ranges::sort(words);

  std::string content;
  base::AppendNumber<uint32_t>(most_stones, content);
  base::AppendNumber<uint32_t>(blocks.size(), content);
  base::AppendNumber<uint32_t>(words.size(), content);
  std::string codes;
  for (const auto& [skyline, block] : blocks) {
    base::AppendNumber((uint64_t{skyline} << kOffsetBits) | codes.size(),
                       content);
    codes += block;
  }
  for (const uint64_t word : words) base::AppendNumber(word, content);
  return absl::StrCat(content, codes);
}

// Nothing if the word is no position.
std::optional<Book::Entry> EntryOfVersionOne(uint64_t word) {
  constexpr Size kSize = kClassicSize;
  constexpr int kFirstColumn = 11;
  OneWord mine = 0;
  OneWord open = 0;
  for (int column = 0; column < kSize.width; ++column) {
    const Cell top = kSize.At(column, 0);
    const OneWord bits = (word >> (kFirstColumn + top)) & 127;
    if (bits == 0) return std::nullopt;
    const int free = std::countl_zero(bits) - (64 - kSize.Stride());
    mine |= (bits ^ std::bit_floor(bits)) << (top + free);
    open |= ((OneWord{1} << free) - 1) << top;
  }
  const int free = Count(open);
  if ((kSize.width * kSize.height) - free > BookKey::kMaxStones) {
    return std::nullopt;
  }
  return Book::Entry{BookKey::Of(mine, open),
                     ScoreOf(static_cast<int8_t>(word), free)};
}

// A book of version 1 becomes one of singles.
absl::StatusOr<std::string> ContentIn(absl::string_view bytes) {
  absl::StatusOr<absl::string_view> old = BookHeader(1).Open(bytes);
  if (!old.ok()) {
    VIERER_TRY_ASSIGN(const absl::string_view content, kBookHeader.Open(bytes));
    return std::string(content);
  }
  std::vector<Book::Entry> singles;
  while (!old->empty()) {
    const auto entry = EntryOfVersionOne(base::TakeNumber<uint64_t>(*old));
    if (!entry) return kBookHeader.Damaged();
    singles.push_back(*entry);
  }
  return ContentOf({}, singles);
}

}  // namespace

std::string Book::BytesOf(std::span<const Entry> layers,
                          std::span<const Entry> singles) {
  return kBookHeader.Seal(ContentOf(layers, singles));
}

absl::StatusOr<Book> Book::FromBytes(absl::string_view bytes) {
  VIERER_TRY_ASSIGN(std::string content, ContentIn(bytes));
  auto owned = std::make_shared<const std::string>(std::move(content));
  VIERER_TRY_ASSIGN(Book book, Over(*owned));
  book.owned_ = std::move(owned);
  return book;
}

const Book& Book::BuiltIn() {
  static const Book book = [] {
    const absl::string_view bytes = EmbeddedConnectFourBook();
    const auto content = kBookHeader.OpenUnchecked(bytes);
    return (content ? Over(*content) : FromBytes(bytes)).value();
  }();
  return book;
}

absl::StatusOr<Book> Book::Over(absl::string_view content) {
  const auto most_stones = base::TakeNumber<uint32_t>(content);
  const uint64_t skylines = base::TakeNumber<uint32_t>(content);
  const uint64_t singles = base::TakeNumber<uint32_t>(content);
  if (most_stones > BookKey::kMaxStones ||
      (skylines + singles) * kWordBytes > content.size()) {
    return kBookHeader.Damaged();
  }
  Book book;
  book.most_stones_ = static_cast<int>(most_stones);
  book.skylines_ = content.substr(0, skylines * kWordBytes);
  book.singles_ = content.substr(book.skylines_.size(), singles * kWordBytes);
  book.codes_ = content.substr((skylines + singles) * kWordBytes);
  return book;
}

Book::Range Book::Find(BookKey key) const {
  if (const auto value = ValueIn(singles_, key.Bits(), kScoreBits)) {
    const int score = static_cast<int8_t>(*value);  // NOLINT(*-char-misuse)
    return {score, score};
  }
  const auto offset = ValueIn(skylines_, key.Skyline(), kOffsetBits);
  if (!offset || !key.IsBalanced()) return {};
  const size_t colouring = key.Colouring();
  const uint64_t place = *offset + (colouring / 2);
  if (place >= codes_.size()) return {};
  const int code = (codes_[place] >> (4 * (colouring % 2))) & 15;
  if (code == 0) return {};
  const int score = code - kCodeOfDraw;
  return {.lower = score == -kOutermost ? -kAnyScore : score,
          .upper = score == kOutermost ? kAnyScore : score};
}

Book::Range Book::Find(const Position& position) const {
  return BookKey::Covers(position) ? Find(BookKey::Of(position)) : Range{};
}

const Book* BookFor(const Position& position) {
  return BookKey::Covers(position) ? &Book::BuiltIn() : nullptr;
}

}  // namespace vierer::ng
