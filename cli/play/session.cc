#include "cli/play/session.h"

#include <algorithm>
#include <iostream>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "api/turn.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/language.h"
#include "cli/output/move_text.h"
#include "cli/play/board.h"
#include "cli/play/removals.h"

namespace vierer::cli::play {
namespace {

bool HasPerson(const Players& players) {
  return std::ranges::any_of(
      players, [](const Player& player) { return !player.engine; });
}

// With arrows, a move is named after the leftmost column that leads to its
// cell. A person expects to see the column that he has typed.
api::Turn AsEntered(const api::State& state, api::Turn turn) {
  if (!IsColumn(turn.move)) return turn;
  for (const api::MoveInput& each : state.MoveInputs()) {
    if (each.turn.effects.path == turn.effects.path) turn.move = each.input;
  }
  return turn;
}

}  // namespace

void Session::Run(Chosen chosen, Players players) {
  Begin(std::move(chosen), std::move(players));
  while (!console_.HasEnded() && (!IsOver() || HasPerson(players_))) {
    const std::optional<Strength> engine =
        players_[game_->state().Mover().index].engine;
    if (engine && !IsOver()) {
      TakeEngineTurn(Resolved(*engine));
      continue;
    }
    const std::optional<std::string> line = console_.Read(
        IsOver() ? "Game over (undo, save, load, quit)> "
                 : Label(game_->state().Mover(), players_) + "> ");
    if (line && !line->empty() && !RunCommand(*line)) TakeTypedTurn(*line);
  }
}

void Session::Begin(Chosen chosen, Players players) {
  game_ = std::move(chosen.game);
  players_ = std::move(players);
  result_ = base::Message::Verbatim(game_->record().notes.result);
  if (!IsOver()) UpdateResult();
  if (game_->record().title.empty()) game_->record().title = NewTitle("Game");
  copies_.clear();
  opponent_.Forget();
  UpdateNotes();
  autosave_.Begin(*game_, chosen.path);

  const bool to_explain = HasPerson(players_) && !IsOver();
  const api::Primer primer = api::PrimerFor(game_->state());
  if (to_explain && game_->state().TurnsPlayed() == 0)
    std::cout << '\n' << primer.rules;
  Show(api::LastTurn(game_->state()));
  if (to_explain) {
    std::cout << primer.moves << "Or type hint, undo, help or quit.\n";
  }
  if (!IsOver()) ExplainStrengths();
}

Strength Session::Resolved(Strength strength) {
  if (strength.follows) strength.elo = rating_.Elo(game_->state());
  return strength;
}

Player Session::StrongestEngine() {
  const api::EloScale scale = api::EloScaleOf(game_->state());
  const auto elo_of = [&](const Player& player) {
    if (!player.engine) return 0;
    const Strength strength = Resolved(*player.engine);
    return strength.elo.value_or(
        strength.level == api::kStrongestLevel
            ? api::kMaxElo + 1
            : scale.levels[strength.level - api::kWeakestLevel]);
  };
  const Player strongest = std::ranges::max(players_, {}, elo_of);
  return strongest.engine ? strongest
                          : Player::Engine({.level = kDefaultLevel});
}

void Session::ExplainStrengths() {
  const int max = api::EloScaleOf(game_->state()).max;
  for (const Player& player : players_) {
    if (!player.engine || player.engine->elo <= max) continue;
    std::cout << player.name << ": "
              << base::UserText(base::Message("elo-above-scale", max)) << ".\n";
  }
  if (HasFollower(players_)) rating_.Show(game_->state(), players_);
}

void Session::TakeEngineTurn(const Strength& strength) {
  const std::string thinking =
      Label(game_->state().Mover(), players_) + " is thinking...";
  if (console_.IsTerminal()) std::cout << thinking;
  std::cout.flush();
  const api::Line line = opponent_.Think(*game_, strength);
  if (console_.IsTerminal()) {
    std::cout << '\r' << std::string(thinking.size(), ' ') << '\r';
  }
  Play(game_->state().TurnOf(line.moves.front()));
}

void Session::TakeTypedTurn(const std::string& line) {
  if (std::ranges::none_of(line, absl::ascii_isdigit)) {
    return ExplainUnknown(line);
  }
  if (ReportIfOver()) return;
  absl::StatusOr<std::vector<api::Turn>> choices =
      game_->state().ParseChoices(line);
  if (!choices.ok()) {
    std::cout << base::UserText(base::Message(
                     "not-played", base::MessageOf(choices.status())))
              << '\n';
  } else if (const auto turn = ChooseRemovals(game_->state(),
                                              *std::move(choices), console_)) {
    Play(AsEntered(game_->state(), *turn));
  }
}

void Session::Play(const api::Turn& turn) {
  game_->Play(turn.move);
  UpdateResult();
  // Before it is shown, so that a turn that was seen is never lost.
  UpdateSavedGame();
  Show(turn);
  rating_.Report(game_->state(), players_, analysis::RatingEvent::kTurn);
}

void Session::UpdateResult() {
  result_ = {};
  if (const std::optional<api::Ending> ending = game_->state().Verdict()) {
    result_ = ending->winner ? base::Message("wins", ending->winner->Named(),
                                             ending->reason)
                             : base::Message("draw", ending->reason);
  }
}

void Session::UpdateNotes() {
  game_->record().notes.seats = NamesOf(players_);
  game_->record().notes.result = base::Text(result_);
}

void Session::UpdateSavedGame() {
  UpdateNotes();
  autosave_.Save(*game_);
}

void Session::Show(const std::optional<api::Turn>& last) const {
  std::cout << '\n'
            << Draw(api::Strokes(game_->state()),
                    last ? last->effects : api::Effects(),
                    console_.HasColour());
  if (last) {
    const int turns = game_->state().TurnsPlayed();
    std::cout << "Turn " << turns << ": " << Label(last->mover, players_) << ' '
              << TurnText(game_->state().PlayedMove(turns - 1), last->effects)
              << '\n';
  }
  if (IsOver()) std::cout << base::UserText(result_) << ".\n";
}

}  // namespace vierer::cli::play
