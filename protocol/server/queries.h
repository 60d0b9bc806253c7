// Answers `query` and `d`, so that a front end needs no rules of its own.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/language.h"
#include "protocol/server/options.h"
#include "protocol/server/pictures.h"

namespace vierer::protocol {

// Takes the text after `query`, and gives that after `response`.
absl::StatusOr<std::string> AnswerQuery(absl::string_view query,
                                        const api::Game& game,
                                        Notation notation,
                                        base::Language language,
                                        PictureUpload picture = {});

// The board, the position string, and how the game has ended.
std::vector<std::string> Drawing(const api::Game& game);

}  // namespace vierer::protocol
