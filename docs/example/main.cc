// Prints the keys of a position's shortest win, if it has one within six moves.

#include <iostream>

#include "api/game.h"
#include "api/open.h"
#include "api/tables.h"

namespace api = vierer::api;

int main(int argc, char** argv) {
  const api::Opened game = api::OpenPosition(argc > 1 ? argv[1] : "4455");
  auto tables = api::Tables::Create(/*megabytes=*/64);
  if (!game.ok() || !tables.ok()) {
    std::cerr << (game.ok() ? tables.status() : game.status()).message()
              << '\n';
    return 1;
  }
  const api::Solution solution =
      (*game)->Solve({.max_moves = 6}, {.threads = 2}, *tables);
  for (const api::Move& key : solution.keys) {
    std::cout << key.name << " wins in " << solution.moves << '\n';
  }
  return 0;
}
