// Keeps the person's rating in the save directory, one file for each game, and
// tells him about it.

#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/player_rating.h"
#include "api/state.h"
#include "cli/play/seats.h"

namespace vierer::cli::play {

class RatingFile {
 public:
  int Elo(const api::State& state);
  // Saves what the event changes. It prints the new rating after a result, and
  // says when a win no longer counts.
  void Report(const api::State& state, const Players& players,
              analysis::RatingEvent event);
  // Prints the rating, and which results of this game count.
  void Show(const api::State& state, const Players& players);
  void Reset(const api::State& state);

 private:
  struct Kept {
    // Used in place of the file, once that could not be written.
    std::optional<analysis::PlayerRating> unsaved;
    // A file that cannot be read is reported once, and not replaced.
    bool is_damaged = false;
  };

  // Reads the file each time, since another `play` may have changed it.
  std::optional<analysis::PlayerRating> Load(const std::string& game);
  void Store(const std::string& game, const analysis::PlayerRating& rating);
  analysis::RatingUpdate Update(const api::State& state,
                                std::optional<int> person,
                                analysis::RatingEvent event);

  std::map<std::string, Kept> kept_;  // By the game's name.
  analysis::Stake told_ = analysis::Stake::kAll;
};

}  // namespace vierer::cli::play
