// vierer moves

#include <iostream>
#include <memory>
#include <optional>

#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"

namespace vierer::cli {
namespace {

void ListJson(const Entry& entry) {
  std::cout << DumpOpen({{"position", entry.game.state().Position()}})
            << R"(,"moves":[)";
  const char* separator = "";
  for (const api::Move& move : entry.game.state().Moves()) {
    std::cout << separator << Dump(MoveJson(move));
    separator = ",";
  }
  std::cout << "]}\n";
}

void ListText(const Entry& entry) {
  if (entry.number > 1) std::cout << '\n';
  ShowScannedBoard(entry);
  for (const api::Move& move : entry.game.state().Moves()) {
    std::cout << move.name << '\n';
  }
  if (const std::optional<api::Ending> ending = entry.game.state().End()) {
    std::cerr << EndingSentence(*ending) << '\n';
  }
}

int Moves(const CommonOptions& options) {
  return ForEachEntry(options, options.json ? ListJson : ListText);
}

}  // namespace

Command MovesCommand() {
  const auto options = std::make_shared<CommonOptions>();
  return {.name = "moves",
          .help = "List the legal moves",
          .flags = WithCommonFlags(*options),
          .options = options,
          .run = [options] { return Moves(*options); }};
}

}  // namespace vierer::cli
