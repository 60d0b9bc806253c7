#include "api/open.h"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "api/binding/game_factory.h"
#include "api/scan.h"
#include "base/errors.h"
#include "engine/goal.h"
#include "formats/gipf/syntax.h"
#include "formats/import/importers.h"
#include "formats/ng/digit_line.h"
#include "formats/ng/syntax.h"
#include "formats/picture/file_type.h"
#include "formats/text/entry.h"
#include "formats/text/entry_reader.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"

namespace vierer::api {
namespace {

const text::Grammar& GrammarOfAllGames() {
  static const text::Grammar grammar = [] {
    std::vector<text::Syntax> games;
    games.reserve(AllGames().size());
    for (const GameFactory* factory : AllGames())
      games.push_back(factory->syntax);
    return text::Grammar(std::move(games));
  }();
  return grammar;
}

Opened OpenEntry(text::Entry entry, const ReadOptions& options) {
  if (options.to_move)
    entry.fields.push_back(
        {.key = text::kToMove, .value = *options.to_move, .flag = "--to-move"});
  if (options.reserve)
    entry.fields.push_back({.key = gipf::kReserve,
                            .value = *options.reserve,
                            .flag = "--reserve"});
  if (options.rules)
    entry.fields.push_back(
        {.key = gipf::kRules, .value = *options.rules, .flag = "--rules"});
  if (options.replaces_goal) {
    entry.Erase(text::kGoal);
    entry.fields.push_back({.key = text::kGoal,
                            .value = GoalText({Aim::kBestMove}),
                            .flag = "--goal"});
  }
  VIERER_TRY_ASSIGN(const size_t game, GrammarOfAllGames().GameOf(entry));
  return AllGames()[game]->open(std::move(entry), options);
}

// For text that is no file, and so has no lines to name in an error.
Opened OpenArgument(text::Entry entry, const ReadOptions& options) {
  Opened game = OpenEntry(std::move(entry), options);
  if (game.ok()) return game;
  return base::WithoutLine(1, game.status());
}

Opened OpenKey(const text::Key& key, absl::string_view value,
               const ReadOptions& options) {
  text::Entry entry;
  entry.Set(key, 1, absl::StripAsciiWhitespace(text::Cleaned(value)));
  if (key == text::kMoves) entry.turns = {{1, entry.fields.front().value}};
  return OpenArgument(std::move(entry), options);
}

// Nothing, unless all of the text is in one foreign format.
std::optional<text::Entry> Import(absl::string_view text) {
  std::istringstream bytes((std::string(text)));
  text::LineReader lines(bytes);
  for (const text::Importer importer : importers::kImporters) {
    if (lines.Peek() == nullptr) break;
    std::optional<text::Entry> entry = importer(lines);
    if (entry) return lines.Peek() == nullptr ? entry : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> VariantNames() {
  std::vector<std::string> names;
  for (const GameFactory* factory : AllGames()) {
    for (const Variant& variant : factory->variants)
      names.emplace_back(variant.name);
  }
  return names;
}

std::string VariantSummary(absl::string_view name) {
  for (const GameFactory* factory : AllGames()) {
    const auto found =
        std::ranges::find(factory->variants, name, &Variant::name);
    if (found != factory->variants.end()) return std::string(found->summary);
  }
  return "";
}

Opened OpenVariant(absl::string_view name, const ReadOptions& options) {
  for (const GameFactory* factory : AllGames()) {
    for (const Variant& variant : factory->variants) {
      if (absl::EqualsIgnoreCase(variant.name, name))
        return OpenKey(text::kPosition, variant.start, options);
    }
  }
  return base::Error("unknown-variant", name,
                     absl::StrJoin(VariantNames(), ", "));
}

Opened OpenPosition(absl::string_view position, const ReadOptions& options) {
  position = absl::StripAsciiWhitespace(position);
  if (std::optional<text::Entry> entry = Import(position))
    return OpenArgument(*std::move(entry), options);
  if (ng::IsListOfDigits(position)) return OpenTurns(position, options);
  if (ng::WithoutScores(position).value_or("") != position) {
    return base::Error("bad-position", position);
  }
  return OpenKey(text::kPosition, position, options);
}

Opened OpenTurns(absl::string_view turns, const ReadOptions& options) {
  return OpenKey(text::kMoves, turns, options);
}

Opened OpenSize(absl::string_view size, const ReadOptions& options) {
  return OpenKey(ng::kSize, size, options);
}

absl::StatusOr<scene::Board> ReadBoard(absl::string_view position) {
  text::Entry entry;
  entry.Set(text::kPosition, 1, position);
  VIERER_TRY_ASSIGN(const size_t game, GrammarOfAllGames().GameOf(entry));
  return AllGames()[game]->read_board(position);
}

FileReader::FileReader(std::istream& bytes, ReadOptions options)
    : bytes_(&bytes), options_(std::move(options)) {}
FileReader::FileReader(FileReader&&) noexcept = default;
FileReader::~FileReader() = default;

void FileReader::Start() {
  std::string start;
  // A pipe's first line may be all that comes for now.
  for (std::string more; start.size() < picture::kSignatureBytes &&
                         start.find_first_of("\r\n") == start.npos &&
                         !(more = text::ReadSome(*bytes_)).empty();) {
    start += more;
  }
  if (!picture::FileType(start)) {
    entries_ = std::make_unique<text::EntryReader>(
        *bytes_, GrammarOfAllGames(), importers::kImporters,
        options_.first_column.value_or(1), start);
    return;
  }
  const absl::StatusOr<std::vector<Scan>> scans = ScanFile(*bytes_, start);
  if (!scans.ok()) {
    scanned_.emplace_back(scans.status());
    return;
  }
  for (const Scan& scan : *scans) {
    Opened& game = scanned_.emplace_back(OpenScan(scan, options_));
    if (!game.ok() && scans->size() > 1)
      game = base::At(base::Message("diagram", scanned_.size()), game.status());
  }
}

std::optional<Opened> FileReader::Next() {
  const bool first = std::exchange(at_start_, false);
  if (first) Start();
  if (IsPicture()) {
    if (scanned_.empty()) return std::nullopt;
    Opened game = std::move(scanned_.front());
    scanned_.pop_front();
    return game;
  }
  std::optional<text::Entry> entry = entries_->Next();
  if (entry) return OpenEntry(*std::move(entry), options_);
  if (!first) return std::nullopt;
  return base::Error("file-empty");
}

}  // namespace vierer::api
