#include "analysis/player_rating.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "api/open.h"
#include "api/searcher.h"
#include "api/views.h"

namespace vierer::analysis {
namespace {

constexpr int kFirstRatedLevel = 2;
// A game begins anew with each of its first turns, one for each player.
constexpr size_t kFirstTurns = 2;

// A problem or a handicap says nothing about a person's strength.
bool HasEvenStart(const api::State& state) {
  const auto is_start_of = [&](const std::string& variant) {
    return (*api::OpenVariant(variant))->state().Start() == state.Start();
  };
  const auto has_no_place = [](const auto& sign) {
    return sign.second.empty();
  };
  const api::Board board = api::BoardOf(*api::AtStart(state));
  return (board.reserves.empty() &&
          std::ranges::all_of(board.pieces, has_no_place)) ||
         std::ranges::any_of(api::VariantNames(), is_start_of);
}

// Whether the first `count` turns of `game` are also those of `rated`.
bool Repeats(const RatedGame& game, size_t count,
             const std::optional<RatedGame>& rated) {
  return rated && game.start == rated->start && game.person == rated->person &&
         count <= rated->turns.size() &&
         std::equal(game.turns.begin(), game.turns.begin() + count,
                    rated->turns.begin());
}

// Brings `rated` up to date, if `game` is that one or a new one.
Stake Track(RatedGame game, RatingEvent event,
            std::optional<RatedGame>& rated) {
  const bool is_turn = event == RatingEvent::kTurn && !game.turns.empty();
  const size_t earlier_turns = game.turns.size() - (is_turn ? 1 : 0);
  if (earlier_turns < kFirstTurns) {
    if (is_turn) rated = std::move(game);
    return Stake::kAll;
  }
  if (!rated || !Repeats(game, earlier_turns, rated)) return Stake::kNone;
  const bool is_taken_back = earlier_turns < rated->turns.size();
  if (event == RatingEvent::kHelp || (is_turn && is_taken_back))
    rated->helped = true;
  if (is_turn) rated->turns = std::move(game.turns);
  return rated->helped || is_taken_back ? Stake::kOnlyLoss : Stake::kAll;
}

// The step grows in a run of equal results, and halves when the run ends. So
// the rating finds a person's strength in a few games, and then stays near it.
int NextStep(int last, bool has_won) {
  constexpr int kFirstStep = 200;
  constexpr int kMinStep = 40;
  constexpr int kMaxStep = 400;
  const int size = (last > 0) == has_won ? std::abs(last) / 20 * 30
                                         : std::abs(last) / 20 * 10;
  return (has_won ? 1 : -1) *
         (last == 0 ? kFirstStep : std::clamp(size, kMinStep, kMaxStep));
}

}  // namespace

RatingUpdate UpdateRating(std::optional<PlayerRating> rating,
                          const api::State& state, std::optional<int> person,
                          RatingEvent event) {
  const api::EloScale scale = api::EloScaleOf(state);
  const auto within_scale = [&](int elo) {
    return std::clamp(elo, api::kMinElo, scale.max);
  };
  RatingUpdate update = {
      .rating = std::move(rating).value_or(PlayerRating{
          .elo = scale.levels[kFirstRatedLevel - api::kWeakestLevel]})};
  PlayerRating& now = update.rating;
  now.elo = within_scale(now.elo);
  if (!person || state.Players() != 2 || !HasEvenStart(state)) return update;
  update.stake =
      Track({state.Start(), api::TurnNames(state), *person}, event, now.game);

  const std::optional<api::Ending> ending =
      event == RatingEvent::kTurn ? state.Verdict() : std::nullopt;
  if (!ending && event != RatingEvent::kResign) return update;
  // Who gives up before both have moved has not played.
  if (std::cmp_less(state.TurnsPlayed(), kFirstTurns))
    update.stake = Stake::kNone;
  if (update.stake == Stake::kNone) return update;
  now.game.reset();
  const bool is_draw = ending && !ending->winner;
  const bool has_won =
      ending && ending->winner && ending->winner->index == *person;
  if (update.stake == Stake::kOnlyLoss && (has_won || is_draw)) return update;

  ++now.games;
  const int before = now.elo;
  if (!is_draw) {
    now.step = NextStep(now.step, has_won);
    now.elo = within_scale(before + now.step);
  }
  update.change = now.elo - before;
  return update;
}

}  // namespace vierer::analysis
