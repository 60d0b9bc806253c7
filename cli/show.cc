// vierer show

#include <iostream>
#include <optional>

#include "api/game.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/phrases.h"

namespace vierer::cli {
namespace {

void ShowJson(const Entry& entry) {
  const std::optional<api::Ending> ending = entry.game.End();
  PrintLine({{"position", entry.game.Position()},
             {"over", ending.has_value()},
             {"winner", WinnerJson(ending)}});
}

void ShowText(const Entry& entry) {
  if (entry.number > 1) {
    std::cout << '\n';
    // A title is what parts two problems when the output is read back.
    entry.game.SetTitle(TitleOf(entry));
  }
  std::cout << entry.game.File();
  if (const std::optional<api::Ending> ending = entry.game.End()) {
    std::cout << "//  " << EndingSentence(*ending) << '\n';
  }
}

}  // namespace

int Show(const Options& options) {
  return ForEachEntry(options, options.json ? ShowJson : ShowText);
}

}  // namespace vierer::cli
