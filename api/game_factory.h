// What a game supplies to be on the list in api/open.cc.

#ifndef VIERER_API_GAME_FACTORY_H_
#define VIERER_API_GAME_FACTORY_H_

#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "api/open.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"

namespace vierer::api {

struct Variant {
  absl::string_view name;
  absl::string_view start;  // A position string.
  absl::string_view summary = "";
};

struct GameFactory {
  absl::Span<const Variant> variants;
  text::Syntax syntax;
  Opened (*open)(text::Entry entry, const ReadOptions& options);
};

extern const GameFactory kGipf;
extern const GameFactory kNg;

}  // namespace vierer::api

#endif  // VIERER_API_GAME_FACTORY_H_
