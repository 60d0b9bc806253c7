// The pieces of JSON that commands share.

#ifndef VIERER_CLI_JSON_H_
#define VIERER_CLI_JSON_H_

#include <iostream>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "api/game.h"

namespace vierer::cli {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are no UTF-8, as a file's name may have, are
// replaced.
inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// An object without its closing brace, so that a long field can be streamed.
inline std::string DumpOpen(const Json& object) {
  std::string text = Dump(object);
  text.pop_back();
  return text;
}

inline void PrintLine(const Json& json) { std::cout << Dump(json) << '\n'; }

inline Json MoveJson(const api::Move& move) {
  return {{"move", move.name}, {"position", move.position}};
}

inline Json WinnerJson(const std::optional<api::Ending>& ending) {
  return ending && ending->winner ? Json(ending->winner->letter) : Json();
}

}  // namespace vierer::cli

#endif  // VIERER_CLI_JSON_H_
