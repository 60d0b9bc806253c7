// The pieces of JSON that commands share.

#pragma once

#include <iostream>
#include <string>

#include "protocol/json.h"

namespace vierer::cli {

using protocol::Dump;
using protocol::Json;
using protocol::MoveJson;
using protocol::Thousandths;
using protocol::WinnerJson;

// An object without its closing brace, so that a long field can be streamed.
inline std::string DumpOpen(const Json& object) {
  std::string text = Dump(object);
  text.pop_back();
  return text;
}

inline void PrintLine(const Json& json) { std::cout << Dump(json) << '\n'; }

}  // namespace vierer::cli
