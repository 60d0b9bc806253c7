#include "formats/text/keys.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::text {
namespace {

constexpr absl::string_view kWordBreaks = " \t-_";

std::string Squeezed(absl::string_view name) {
  return absl::StrJoin(base::Words(base::Fold(name), kWordBreaks), "");
}

}  // namespace

KeyTable::KeyTable(absl::Span<const Key> more)
    : keys_(more.begin(), more.end()) {
  keys_.insert(keys_.end(), kSharedKeys.begin(), kSharedKeys.end());
  keys_.insert(keys_.end(), kTagKeys.begin(), kTagKeys.end());
  for (size_t i = 0; i < keys_.size(); ++i) {
    by_name_[Squeezed(keys_[i].english)] = i;
    by_name_[Squeezed(keys_[i].german)] = i;
  }
}

const Key* KeyTable::Find(absl::string_view name) const {
  const auto found = by_name_.find(Squeezed(name));
  return found == by_name_.end() ? nullptr : &keys_[found->second];
}

absl::string_view KeyTable::Nearest(absl::string_view name) const {
  const std::string typed = Squeezed(name);
  absl::string_view nearest;
  int least = typed.size() > 5 ? 3 : 2;  // Only fewer edits count as near.
  for (const Key& key : keys_) {
    for (const absl::string_view known : {key.english, key.german}) {
      const std::string wanted = Squeezed(known);
      // "Side to move" means "To move", however many letters it adds.
      const bool extends =
          key.role != Role::kNote && absl::StrContains(typed, wanted);
      const int distance = extends ? 1 : base::EditDistance(typed, wanted);
      if (distance >= least) continue;
      least = distance;
      nearest = known;
    }
  }
  return nearest;
}

absl::Status KeyTable::Unknown(absl::string_view name) const {
  if (const absl::string_view nearest = Nearest(name); !nearest.empty()) {
    return base::Error("misspelt-key", name, nearest);
  }
  std::vector<absl::string_view> names;
  names.reserve(keys_.size());
  for (const Key& key : keys_) names.push_back(key.english);
  return base::Error("unknown-key", name, absl::StrJoin(names, ", "));
}

std::optional<KeyedText> SplitAtKey(absl::string_view line) {
  constexpr size_t kLongestKey = 64;
  const size_t colon = line.find(':');
  if (colon > kLongestKey) return std::nullopt;
  const absl::string_view name =
      absl::StripAsciiWhitespace(line.substr(0, colon));
  const auto in_name = [](char c) {
    return absl::ascii_isalpha(c) || !absl::ascii_isascii(c) ||
           absl::StrContains(kWordBreaks, c);
  };
  // One letter is no key, but a row's label or the x of a GIPF turn.
  if (name.size() < 2 || name == "×" || !std::ranges::all_of(name, in_name) ||
      base::Words(name).size() > 3) {
    return std::nullopt;
  }
  return KeyedText{.name = name,
                   .value = absl::StripAsciiWhitespace(line.substr(colon + 1))};
}

std::string KeyLine(const Key& key, absl::string_view value) {
  return absl::StrCat(key.english, value.empty() ? ":" : ": ", value, "\n");
}

size_t FindComment(absl::string_view line) {
  size_t slashes = line.find("//");
  while (slashes != line.npos && slashes > 0 && line[slashes - 1] == ':') {
    slashes = line.find("//", slashes + 2);
  }
  return slashes;
}

absl::string_view WithoutComment(absl::string_view line) {
  return absl::StripTrailingAsciiWhitespace(line.substr(0, FindComment(line)));
}

}  // namespace vierer::text
