// gipf_baseline as a UGI engine.

#include "absl/strings/string_view.h"
#include "api/game.h"
#include "bench/fronts/front.h"
#include "engine/gipf/position_string.h"

int main(int argc, char** argv) {
  using vierer::api::Game;
  using vierer::api::Move;
  return vierer::bench::Serve(
      {.name = "gipf_baseline",
       .program = VIERER_BASELINE,
       .variant = "gipf",
       // A win in one, which leaves nothing useful in its table.
       .probe = "W3/5/6/wwwB3/6/5/4 w 3 3 standard",
       .can_play =
           [](const Game& game) {
             return vierer::gipf::ParsePosition(game.state().Position()).ok();
           },
       .is_same_move =
           [](absl::string_view position, const Move& move) {
             return move.position == position;
           }},
      {argv + 1, argv + argc});
}
