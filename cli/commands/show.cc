// vierer show

#include <iostream>
#include <memory>
#include <optional>
#include <vector>

#include "api/views.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"
#include "formats/svg.h"

namespace vierer::cli {
namespace {

struct ShowOptions : CommonOptions {
  bool svg = false;
};

void ShowJson(const Entry& entry, bool with_svg) {
  const std::optional<api::Ending> ending = entry.game.state().End();
  Json json = {{"position", entry.game.state().Position()},
               {"over", ending.has_value()},
               {"winner", WinnerJson(ending)}};
  if (!entry.game.record().title.empty())
    json["title"] = entry.game.record().title;
  if (with_svg) json["svg"] = svg::Document({api::DiagramOf(entry.game)});
  PrintLine(json);
}

void ShowText(const Entry& entry) {
  if (entry.number > 1) {
    std::cout << '\n';
    // A title separates two problems when the output is read back.
    entry.game.record().title = TitleOf(entry);
  }
  std::cout << api::ProblemFile(entry.game);
  if (const std::optional<api::Ending> ending = entry.game.state().End()) {
    std::cout << "//  " << EndingSentence(*ending) << '\n';
  }
}

// One document, so it is printed only when all entries are read.
int ShowSvg(const ShowOptions& options) {
  std::vector<api::Diagram> diagrams;
  const int status = ForEachEntry(options, [&](const Entry& entry) {
    diagrams.push_back(api::DiagramOf(entry.game));
  });
  if (diagrams.empty()) return status;
  std::cout << svg::Document(diagrams) << std::flush;
  return std::cout ? status : ExitStatus(/*any_bad=*/false);
}

int Show(const ShowOptions& options) {
  if (!options.json) {
    return options.svg ? ShowSvg(options) : ForEachEntry(options, ShowText);
  }
  return ForEachEntry(
      options, [&](const Entry& entry) { ShowJson(entry, options.svg); });
}

}  // namespace

Command ShowCommand() {
  const auto options = std::make_shared<ShowOptions>();
  return {.name = "show",
          .help = "Draw the board",
          .flags = WithCommonFlags(
              *options,
              {{"--svg", "", "As a diagram for print, in SVG", &options->svg}}),
          .options = options,
          .run = [options] { return Show(*options); }};
}

}  // namespace vierer::cli
