// What a game supplies to be on the list in api/games/list.cc.

#pragma once

#include <any>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "api/open.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"

namespace vierer::api {

struct Variant {
  absl::string_view name;
  absl::string_view start;  // A position string.
  absl::string_view summary;
};

struct GameFactory {
  absl::Span<const Variant> variants;
  text::Syntax syntax;
  Opened (*open)(text::Entry entry, const ReadOptions& options);
  // For ReadBoard().
  absl::StatusOr<scene::Board> (*read_board)(absl::string_view position);
  // For Evaluation::network. Null if the user cannot choose the game's network.
  absl::StatusOr<std::any> (*read_network)(const std::string& path);
};

using GameList = absl::Span<const GameFactory* const>;

// The first is the default.
extern "C" const GameList kViererGames;
// That list, with the code that is fastest on this processor.
GameList AllGames();

}  // namespace vierer::api
