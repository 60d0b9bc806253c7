// A summary of the rules, for the help in `play`.

#pragma once

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"

namespace vierer::ng {

inline std::string RulesInBrief(const Board& board) {
  return absl::StrCat(
      "Four of your stones in a row, a column or a diagonal win.\n",
      board.IsPlain()
          ? ""
          : "A falling stone slides aside at < and >, passes through _, "
            "and rests on #.\n");
}

inline std::string MovesInBrief(const Board& board) {
  return absl::StrCat(
      "To drop a stone, type its column, from ",
      ColumnName(board.GetLabels(), 0), " to ",
      ColumnName(board.GetLabels(), board.Dimensions().width - 1), ".\n");
}

}  // namespace vierer::ng
