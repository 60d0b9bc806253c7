#include "api/open.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "api/kind.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/sheets.h"
#include "engine/text/words.h"

namespace vierer::api {
namespace {

// The list of games. The first that claims a text reads it, and the last also
// explains what is wrong with a text that none claims.
constexpr std::array kKinds = {&kNg, &kGipf};

template <typename Claims>
const Kind& FirstKind(const Claims& claims) {
  return **std::find_if(kKinds.begin(), kKinds.end() - 1, claims);
}

bool IsPosition(absl::string_view line) {
  return std::ranges::any_of(
      kKinds, [&](const Kind* kind) { return kind->claims_position(line); });
}

text::Look LookOf(absl::string_view line) {
  for (const Kind* kind : kKinds) {
    if (kind->look_of == nullptr) continue;
    const text::Look look = kind->look_of(line);
    if (look != text::Look::kOther) return look;
  }
  return text::Look::kOther;
}

Opened OpenSheet(const text::Sheet& sheet) {
  return FirstKind([&](const Kind* kind) { return kind->claims_sheet(sheet); })
      .open_sheet(sheet);
}

text::Sheet SheetWith(const text::Key& key, absl::string_view value) {
  return {{.number = 1, .text = absl::StrCat(key.english, ": ", value)}};
}

// The game of a file that has nothing but this key.
Opened OpenKey(const text::Key& key, absl::string_view value) {
  Opened game = OpenSheet(SheetWith(key, value));
  if (game.ok()) return game;
  return text::Error(absl::StripPrefix(game.status().message(), "line 1: "));
}

}  // namespace

std::vector<std::string> VariantNames() {
  std::vector<std::string> names;
  for (size_t i = kKinds.size(); i-- > 0;) {  // The default game first.
    for (const Variant& variant : kKinds[i]->variants) {
      names.emplace_back(variant.name);
    }
  }
  return names;
}

std::string VariantSummary(absl::string_view name) {
  for (const Kind* kind : kKinds) {
    const auto found = std::ranges::find(kind->variants, name, &Variant::name);
    if (found != kind->variants.end()) return std::string(found->summary);
  }
  return "";
}

Opened OpenVariant(absl::string_view name) {
  for (const Kind* kind : kKinds) {
    for (const Variant& variant : kind->variants) {
      if (absl::EqualsIgnoreCase(variant.name, name)) {
        return kind->open_position(variant.start);
      }
    }
  }
  return text::Error("unknown variant ", text::Quote(name), "; choose from ",
                     absl::StrJoin(VariantNames(), ", "));
}

Opened OpenPosition(absl::string_view position) {
  position = absl::StripAsciiWhitespace(position);
  const auto claims = [&](const Kind* kind) {
    return kind->claims_sheet(SheetWith(text::kPosition, position));
  };
  return FirstKind(claims).open_position(position);
}

Opened OpenTurns(absl::string_view turns) {
  return OpenKey(text::kMoves, turns);
}

Opened OpenSize(absl::string_view size) {
  if (size.empty()) return text::Error("write columns x rows, as in 10x11");
  return OpenKey(text::kSize, size);
}

FileReader::FileReader(std::istream& bytes)
    : sheets_(bytes, IsPosition, LookOf) {}

std::optional<Opened> FileReader::Next() {
  const std::optional<absl::StatusOr<text::Sheet>> sheet = sheets_.Next();
  const bool first = std::exchange(at_start_, false);
  if (sheet) return sheet->ok() ? OpenSheet(**sheet) : sheet->status();
  if (!first) return std::nullopt;
  return text::Error("there is nothing in it; write a problem or a position");
}

}  // namespace vierer::api
