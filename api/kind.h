// What a game supplies to be on the list in api/open.cc.

#ifndef VIERER_API_KIND_H_
#define VIERER_API_KIND_H_

#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "api/open.h"
#include "engine/text/sheets.h"

namespace vierer::api {

struct Variant {
  absl::string_view name;
  absl::string_view start;  // A position string.
  absl::string_view summary = "";
};

struct Kind {
  absl::Span<const Variant> variants;
  // Whether the text is meant for this game, be it wrong.
  bool (*claims_position)(absl::string_view line);
  bool (*claims_sheet)(const text::Sheet& sheet);
  Opened (*open_position)(absl::string_view position);
  Opened (*open_sheet)(const text::Sheet& sheet);
  // For a game whose files have pictures, or lines of digits.
  text::SheetReader::Looker look_of = nullptr;
};

extern const Kind kGipf;
extern const Kind kNg;

}  // namespace vierer::api

#endif  // VIERER_API_KIND_H_
