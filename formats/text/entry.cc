#include "formats/text/entry.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace vierer::text {

absl::Status Field::At(const absl::Status& status) const {
  return flag.empty() ? base::AtLine(line, status) : base::At(flag, status);
}

const Field* Entry::Find(const Key& key) const {
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found == fields.end() ? nullptr : &*found;
}

int Entry::Count(Role role) const {
  return std::ranges::count(fields, role,
                            [](const Field& field) { return field.key.role; });
}

void Entry::Erase(const Key& key) {
  std::erase_if(fields, [&](const Field& field) { return field.key == key; });
}

void Entry::Set(const Key& key, int64_t line_number, absl::string_view value) {
  Erase(key);
  if (IsEmpty()) line = line_number;
  fields.push_back(
      {.key = key, .line = line_number, .value = std::string(value)});
}

const Line* Entry::FirstRow() const {
  const auto row = std::ranges::find(picture, false, &PictureLine::is_rule);
  return row == picture.end() ? nullptr : &row->line;
}

bool Entry::HasBoard() const {
  return Count(Role::kBoard) + Count(Role::kPieces) > 0 ||
         FirstRow() != nullptr;
}

void Entry::Add(Entry part) {
  if (IsEmpty()) line = part.line;
  if (HasNoError()) {
    error = part.error;
    unknown_key = part.unknown_key;
  }
  for (Field& field : part.fields) {
    if (const Field* earlier = Find(field.key)) {
      Fail(field.line,
           base::Error("key-repeated", field.key.english, earlier->line));
    } else {
      fields.push_back(std::move(field));
    }
  }
  std::ranges::move(part.picture, std::back_inserter(picture));
  std::ranges::move(part.turns, std::back_inserter(turns));
}

void Entry::Fail(int64_t line_number, const absl::Status& status) {
  if (IsEmpty()) line = line_number;
  if (!unknown_key) error.Update(base::AtLine(line_number, status));
}

}  // namespace vierer::text
