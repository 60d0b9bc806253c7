// The concept that every game meets, so that algorithms are written once.

#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

namespace vierer {

// A player's index, counted from 0. A game has 1 to 255 of them.
using Player = uint8_t;

// How a position stands: undecided, drawn, or won by one player.
class Outcome {
 public:
  static constexpr Outcome Undecided() { return Outcome(kUndecided); }
  static constexpr Outcome Draw() { return Outcome(kDraw); }
  static constexpr Outcome WinFor(Player winner) { return Outcome(winner); }

  constexpr bool IsOver() const { return code_ != kUndecided; }
  constexpr bool HasWinner() const { return code_ >= 0; }
  // Requires HasWinner().
  constexpr Player Winner() const { return static_cast<Player>(code_); }

  constexpr bool operator==(const Outcome&) const = default;

 private:
  static constexpr int kUndecided = -1;
  static constexpr int kDraw = -2;

  constexpr explicit Outcome(int code) : code_(code) {}

  int code_;
};

// Visitors return one of these; a loop returns kStop if its visitor did.
inline constexpr bool kGoOn = false;
inline constexpr bool kStop = true;

// A game is a stateless bundle of types and functions over a position, which
// is a value.
//
// `Generator::ForEachMove` hands each distinct move to a visitor; there is none
// exactly when the game is over. A generator may keep scratch space between
// calls, so a recursion holds one for each ply.
template <typename G>
concept Game =
    std::copyable<typename G::Position> && std::copyable<typename G::Move> &&
    std::default_initializable<typename G::Generator> &&
    requires(const G::Position& position, G::Position& changing,
             const G::Move& move, G::Generator& generator,
             bool (&visit)(const typename G::Move&)) {
      { G::Players(position) } -> std::same_as<int>;
      { G::Mover(position) } -> std::same_as<Player>;
      { G::OutcomeOf(position) } -> std::same_as<Outcome>;
      { generator.ForEachMove(position, visit) } -> std::same_as<bool>;
      G::Play(changing, move);
    };

// A game whose positions are too large to copy takes its moves back instead.
template <typename G>
concept UndoingGame =
    Game<G> && requires(G::Position& position, const G::Move& move) {
      G::Undo(position, move);
    };

template <Game G>
Player NextPlayer(const typename G::Position& position) {
  const int next = G::Mover(position) + 1;
  return static_cast<Player>(next == G::Players(position) ? 0 : next);
}

template <Game G>
G::Position After(typename G::Position position, const typename G::Move& move) {
  G::Play(position, move);
  return position;
}

template <Game G>
std::vector<typename G::Move> MovesOf(const typename G::Position& position) {
  std::vector<typename G::Move> moves;
  typename G::Generator().ForEachMove(position, [&](const G::Move& move) {
    moves.push_back(move);
    return kGoOn;
  });
  return moves;
}

// Returns `use(position after move)`, by copying or by undoing as the game
// prefers. `position` is as before when this returns.
template <Game G, typename Use>
auto WithMove(typename G::Position& position, const typename G::Move& move,
              const Use& use) {
  if constexpr (UndoingGame<G>) {
    G::Play(position, move);
    auto result = use(position);
    G::Undo(position, move);
    return result;
  } else {
    typename G::Position next = After<G>(position, move);
    return use(next);
  }
}

}  // namespace vierer
