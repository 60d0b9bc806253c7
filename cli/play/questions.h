// Asks what the command line has left open: which game, and who plays it. Each
// function returns nothing if the input ends first.

#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "api/game.h"
#include "cli/play/console.h"
#include "cli/play/save_directory.h"
#include "cli/play/seats.h"

namespace vierer::cli::play {

struct Chosen {
  std::unique_ptr<api::Game> game;
  std::filesystem::path path = {};  // Where to save it, if that is known.
};

// "NAME of 2026-03-01 17:05"
std::string NewTitle(const std::string& name);

// The game that was played last, if it is unfinished and wanted.
std::optional<Chosen> OfferToResume(Console& console);

// Asks for the number of players too, unless that is given.
std::optional<Chosen> AskGame(std::optional<int> players, Console& console);

// One of the last games in the save directory.
std::optional<Chosen> AskSavedGame(Console& console);

// One of the games that were read from `path`; it asks only if there are
// several. The game is saved back to `path` only if that is in the save
// directory and holds nothing else.
std::optional<Chosen> AskWhichOf(Games games, const std::filesystem::path& path,
                                 Console& console);

// Does not ask if the record names the players.
std::optional<Players> AskPlayers(const api::Game& game, Console& console);

}  // namespace vierer::cli::play
