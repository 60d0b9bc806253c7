#include "engine/text/fields.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/words.h"

namespace vierer::text {
namespace {

constexpr absl::string_view kWordBreaks = " \t-_";

std::string Squeezed(absl::string_view name) {
  return absl::StrJoin(Words(Fold(name), kWordBreaks), "");
}

struct NearKey {
  absl::string_view name;  // In the nearer language.
  absl::string_view english;
  int distance = 0;

  bool IsMistyped() const { return distance <= 2; }
};

NearKey Nearest(absl::string_view name, absl::Span<const Key> keys) {
  const std::string typed = Squeezed(name);
  NearKey nearest;
  for (const Key& key : keys) {
    for (const absl::string_view known : {key.english, key.german}) {
      const std::string wanted = Squeezed(known);
      // "Side to move" means "To move", however many letters it adds.
      const int distance =
          absl::StrContains(typed, wanted) ? 1 : EditDistance(typed, wanted);
      if (nearest.name.empty() || distance < nearest.distance) {
        nearest = {.name = known, .english = key.english, .distance = distance};
      }
    }
  }
  return nearest;
}

// A heading may have a colon ("Winter contest: round 3"), as long as it cannot
// be taken for a mistyped key.
bool PassesAsHeading(const KeyedText& line, const NearKey& nearest) {
  return (Words(line.name).size() > 1 || line.value.empty()) &&
         !nearest.IsMistyped();
}

absl::Status UnknownKey(absl::string_view name, const NearKey& nearest,
                        absl::Span<const Key> keys) {
  if (nearest.IsMistyped()) {
    return Error("unknown key ", Quote(name), "; did you mean ",
                 Quote(nearest.name), "?");
  }
  std::vector<absl::string_view> names;
  for (const Key& key : keys) names.push_back(key.english);
  return Error("unknown key ", Quote(name), "; the nearest is ",
               Quote(nearest.english), ", of ", absl::StrJoin(names, ", "),
               ". A remark starts with //");
}

}  // namespace

bool Key::IsNamed(absl::string_view name) const {
  const std::string typed = Squeezed(name);
  return typed == Squeezed(english) || typed == Squeezed(german);
}

std::optional<KeyedText> SplitAtKey(absl::string_view line) {
  constexpr size_t kLongestKey = 64;
  const size_t colon = line.find(':');
  if (colon == absl::string_view::npos) return std::nullopt;
  const absl::string_view name =
      absl::StripAsciiWhitespace(line.substr(0, colon));
  const auto in_name = [](char c) {
    return absl::ascii_isalpha(c) || !absl::ascii_isascii(c) ||
           absl::StrContains(kWordBreaks, c);
  };
  if (name.empty() || name.size() > kLongestKey ||
      !std::ranges::all_of(name, in_name) || Words(name).size() > 3) {
    return std::nullopt;
  }
  return KeyedText{.name = name,
                   .value = absl::StripAsciiWhitespace(line.substr(colon + 1))};
}

std::string KeyLine(const Key& key, absl::string_view value) {
  return absl::StrCat(key.english, value.empty() ? ":" : ": ", value, "\n");
}

absl::StatusOr<Fields> Fields::Read(absl::Span<const Line> lines,
                                    absl::Span<const Key> keys,
                                    absl::Span<const Key> side_keys) {
  std::vector<Key> all(keys.begin(), keys.end());
  all.insert(all.end(), side_keys.begin(), side_keys.end());
  Fields fields;
  std::vector<Line>* unkeyed = &fields.heading_;
  for (const Line& line : lines) {
    const std::optional<KeyedText> keyed = SplitAtKey(line.text);
    if (!keyed) {
      unkeyed->push_back(line);
      continue;
    }
    if (fields.by_key_.empty() &&
        PassesAsHeading(*keyed, Nearest(keyed->name, keys))) {
      continue;
    }
    const auto key = std::ranges::find_if(
        all, [&](const Key& known) { return known.IsNamed(keyed->name); });
    if (key == all.end()) {
      return AtLine(line.number,
                    UnknownKey(keyed->name, Nearest(keyed->name, all), all));
    }
    if (const Field* earlier = fields.Find(*key)) {
      return AtLine(
          line.number,
          Error(Quote(keyed->name), " is already given in line ", earlier->line,
                "; delete one, or start a new problem with Title:"));
    }
    Field& field = fields.by_key_[key->english];
    field.line = line.number;
    field.value = std::string(keyed->value);
    unkeyed = &field.below;
  }
  return fields;
}

const Field* Fields::Find(const Key& key) const {
  const auto found = by_key_.find(key.english);
  return found == by_key_.end() ? nullptr : &found->second;
}

}  // namespace vierer::text
