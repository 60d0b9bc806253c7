// A network or a book that is accepted can be used, and 4Gewinnt-NG's network
// is written as it came.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "absl/strings/string_view.h"
#include "base/file_header.h"
#include "engine/gipf/position.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "search/ng/book/book.h"
#include "search/ng/eval/network/evaluator.h"
#include "search/ng/eval/network/file.h"
#include "tests/fuzz/target.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedGipfNetwork();
absl::string_view EmbeddedNgNetwork();

namespace vierer::fuzz {
namespace {

// No fuzzer guesses a checksum. So this takes `patches` as pairs of a place and
// two bytes, puts those into a good file, and seals it anew.
std::string Patched(absl::string_view file, absl::string_view patches) {
  constexpr size_t kMagicBytes = 8;
  const base::FileHeader envelope = {
      .magic = file.substr(0, kMagicBytes),
      .version = static_cast<uint8_t>(file[kMagicBytes])};
  std::string content(envelope.Open(file).value());
  while (!patches.empty()) {
    const auto place = base::TakeNumber<uint32_t>(patches);
    // From the end, where a network's small layers are.
    const size_t end = content.size() - (place % (content.size() - 1));
    content[end - 2] = base::TakeNumber<char>(patches);
    content[end - 1] = base::TakeNumber<char>(patches);
  }
  return envelope.Seal(content);
}

void ReadGipfNetwork(absl::string_view bytes) {
  const auto network = gipf::network::FromBytes(bytes);
  if (!Accepted(network.status())) return;
  gipf::network::Evaluator evaluator(**network);
  const gipf::Position start = gipf::StartPosition(gipf::Rules::kStandard);
  evaluator.Evaluate(start);
  evaluator.PolicyOf(start);
}

void ReadNgNetwork(absl::string_view bytes) {
  const auto network = ng::network::FromBytes(bytes);
  if (!Accepted(network.status())) return;
  const ng::Position start(ng::Setup::Empty({.width = 11, .height = 10}));
  const ng::BoardMasks<ng::TwoWordShaped> masks(start.GetBoard());
  const ng::network::State state(masks, start);
  ng::network::Evaluator evaluator(**network);
  evaluator.Evaluate(ng::network::Inputs::Of(state));
  evaluator.LogitOf(ng::First(state.landings));
}

// One stone in the last column, and two.
constexpr std::array kBookEntries = {
    ng::Book::Entry{ng::BookKey(uint64_t{1} << ng::BookKey::kMaxStones), 2},
    ng::Book::Entry{ng::BookKey((uint64_t{2} << ng::BookKey::kMaxStones) + 1),
                    1}};

void ReadBook(absl::string_view bytes) {
  const auto book = ng::Book::FromBytes(bytes);
  if (!Accepted(book.status())) return;
  for (const ng::Book::Entry& entry : kBookEntries) {
    const ng::Book::Range range = book->Find(entry.key);
    Require(range.lower <= range.upper, "a book's bounds are in order");
  }
}

}  // namespace

void Binary(absl::string_view bytes) {
  // Of format 1, with all weights zero.
  static const std::string flat_network =
      base::FileHeader{.magic = "VIERERNN"}.Seal(std::string(762'244, '\0'));
  static const std::string old_ng_network =
      base::FileHeader{.magic = "VIERERNG"}.Seal(std::string(4'224, '\0'));
  static const std::string book = ng::Book::BytesOf(kBookEntries, kBookEntries);
  for (const auto read : {ReadGipfNetwork, ReadNgNetwork, ReadBook})
    read(bytes);
  switch (base::TakeNumber<char>(bytes)) {
    case 'g':
      return ReadGipfNetwork(Patched(EmbeddedGipfNetwork(), bytes));
    case 'f':
      return ReadGipfNetwork(Patched(flat_network, bytes));
    case 'n':
      return ReadNgNetwork(Patched(EmbeddedNgNetwork(), bytes));
    case 'o':
      return ReadNgNetwork(Patched(old_ng_network, bytes));
    default:
      return ReadBook(Patched(book, bytes));
  }
}

}  // namespace vierer::fuzz
