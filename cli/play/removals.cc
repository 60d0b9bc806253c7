#include "cli/play/removals.h"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "api/turn.h"
#include "cli/play/board.h"

namespace vierer::cli::play {
namespace {

using Pieces = std::vector<api::Piece>;
using Turns = std::vector<api::Turn>;

// A longer list is first cut down by questions about one piece at a time.
constexpr size_t kMaxListedOptions = 8;

// The removals before the push, or those after it.
struct Stage {
  absl::string_view when;
  Pieces api::Effects::* taken;
};

// An answer, and the turns that it leaves.
struct Option {
  std::string text;
  Turns turns;
};

bool Takes(const api::Turn& turn, const Stage& stage, const api::Piece& piece) {
  return std::ranges::count(turn.effects.*stage.taken, piece.place,
                            &api::Piece::place) > 0;
}

// The pieces that `turn` takes: if `certain`, those that all `turns` take, and
// otherwise the others.
Pieces TakenPieces(const api::Turn& turn, const Turns& turns,
                   const Stage& stage, bool certain) {
  Pieces pieces = turn.effects.*stage.taken;
  std::erase_if(pieces, [&](const api::Piece& piece) {
    return certain != std::ranges::all_of(turns, [&](const api::Turn& other) {
             return Takes(other, stage, piece);
           });
  });
  return pieces;
}

// One for each removal, in the order of `turns`.
std::vector<Option> ByRemoval(const Turns& turns, const Stage& stage) {
  std::vector<Option> options;
  std::map<std::string, size_t> indices;
  for (const api::Turn& turn : turns) {
    const auto [at, is_new] =
        indices.emplace(PiecesText(turn.effects.*stage.taken), options.size());
    if (is_new) options.emplace_back();
    options[at->second].turns.push_back(turn);
  }
  return options;
}

// Requires a piece that some turns take and others leave.
std::vector<Option> ByOnePiece(const Turns& turns, const Stage& stage) {
  Pieces open;
  for (size_t i = turns.size(); open.empty();) {
    open = TakenPieces(turns[--i], turns, stage, /*certain=*/false);
  }
  const std::string piece = PiecesText({open.front()});
  std::vector<Option> options = {{.text = "leave " + piece, .turns = {}},
                                 {.text = "take " + piece, .turns = {}}};
  for (const api::Turn& turn : turns) {
    options[Takes(turn, stage, open.front()) ? 1 : 0].turns.push_back(turn);
  }
  return options;
}

// " (you win)" or " (you lose)", if all of `turns` end the game that way.
std::string Consequence(const api::State& state, const Turns& turns) {
  std::optional<bool> wins;
  for (const api::Turn& turn : turns) {
    const auto ending = After(state, turn.move)->End();
    if (!ending || !ending->winner) return "";
    const bool mover_wins = ending->winner->index == turn.mover.index;
    if (wins.value_or(mover_wins) != mover_wins) return "";
    wins = mover_wins;
  }
  return wins == true ? " (you win)" : " (you lose)";
}

// Asks once, and returns the turns that are left: none if the player cancels.
Turns AskOnce(const api::State& state, const Turns& turns, const Stage& stage,
              Console& console) {
  const Pieces certain =
      TakenPieces(turns.front(), turns, stage, /*certain=*/true);
  std::vector<Option> options = ByRemoval(turns, stage);
  if (options.size() > kMaxListedOptions) options = ByOnePiece(turns, stage);

  std::vector<std::string> items;
  for (Option& option : options) {
    if (option.text.empty()) {
      const Pieces more =
          TakenPieces(option.turns.front(), turns, stage, /*certain=*/false);
      option.text = !more.empty()     ? "take " + PiecesText(more)
                    : certain.empty() ? "take nothing"
                                      : "take nothing more";
    }
    items.push_back(option.text + Consequence(state, option.turns));
  }
  items.emplace_back("make another move");
  const std::optional<size_t> index = console.Choose(
      certain.empty() ? absl::StrCat(stage.when, ", what do you take?")
                      : absl::StrCat(stage.when, " you take ",
                                     PiecesText(certain), ". What else?"),
      items);
  if (!index || *index == options.size()) return {};
  return std::move(options[*index].turns);
}

// Asks until the turns that are left agree on this stage.
Turns AskUntilDecided(const api::State& state, Turns turns, const Stage& stage,
                      Console& console) {
  while (ByRemoval(turns, stage).size() > 1) {
    turns = AskOnce(state, turns, stage, console);
  }
  return turns;
}

}  // namespace

std::optional<api::Turn> ChooseRemovals(const api::State& state,
                                        std::vector<api::Turn> choices,
                                        Console& console) {
  const Stage before = {.when = "Before your push",
                        .taken = &api::Effects::taken_before};
  const Stage after = {.when = "After your push",
                       .taken = &api::Effects::taken_after};
  choices = AskUntilDecided(state, std::move(choices), before, console);
  if (ByRemoval(choices, after).size() > 1) {
    std::cout << '\n'
              << DrawPushed(state, choices.front(), console.HasColour());
  }
  choices = AskUntilDecided(state, std::move(choices), after, console);
  if (choices.empty()) return std::nullopt;
  return choices.front();
}

}  // namespace vierer::cli::play
