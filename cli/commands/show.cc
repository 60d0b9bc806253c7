// vierer show

#include <iostream>
#include <optional>
#include <vector>

#include "api/game.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"
#include "formats/svg.h"

namespace vierer::cli {
namespace {

void ShowJson(const Entry& entry, bool with_svg) {
  const std::optional<api::Ending> ending = entry.game.End();
  Json json = {{"position", entry.game.Position()},
               {"over", ending.has_value()},
               {"winner", WinnerJson(ending)}};
  if (!entry.game.Title().empty()) json["title"] = entry.game.Title();
  if (with_svg) json["svg"] = svg::Document({entry.game.GetDiagram()});
  PrintLine(json);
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

// One document, so it is printed only when all entries are read.
int ShowSheet(const Options& options) {
  std::vector<api::Diagram> diagrams;
  const int status = ForEachEntry(options, [&](const Entry& entry) {
    diagrams.push_back(entry.game.GetDiagram());
  });
  if (diagrams.empty()) return status;
  std::cout << svg::Document(diagrams) << std::flush;
  return std::cout ? status : ExitStatus(/*any_bad=*/false);
}

}  // namespace

int Show(const Options& options) {
  if (!options.json) {
    return options.svg ? ShowSheet(options) : ForEachEntry(options, ShowText);
  }
  return ForEachEntry(
      options, [&](const Entry& entry) { ShowJson(entry, options.svg); });
}

}  // namespace vierer::cli
