// ng_baseline as a UGI engine.

#include "absl/strings/string_view.h"
#include "api/game.h"
#include "bench/fronts/front.h"
#include "engine/ng/position_string.h"

int main(int argc, char** argv) {
  using vierer::api::Game;
  using vierer::api::Move;
  constexpr int kLetters = 26;
  return vierer::bench::Serve(
      {.name = "ng_baseline",
       .program = VIERER_BASELINE,
       .variant = "connect4",
       .probe = "1 a 2",
       .can_play =
           [](const Game& game) {
             return vierer::ng::ParsePosition(game.state().Position()).ok() &&
                    game.state().Players() <= kLetters;
           },
       .is_same_move = [](absl::string_view column,
                          const Move& move) { return move.name == column; }},
      {argv + 1, argv + argc});
}
