#include "cli/play/rating_file.h"

#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/views.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/language.h"
#include "base/message.h"
#include "cli/errors.h"
#include "cli/play/save_directory.h"
#include "protocol/rating_json.h"

namespace vierer::cli::play {
namespace {

using analysis::PlayerRating;
using analysis::RatingEvent;
using analysis::RatingUpdate;
using analysis::Stake;

absl::StatusOr<std::filesystem::path> RatingPath(const std::string& game) {
  VIERER_TRY_ASSIGN(const std::filesystem::path folder, SaveDirectory());
  return folder / base::PathOf("rating-" + game + ".json");
}

absl::Status SaveRating(const std::string& game, const PlayerRating& rating) {
  VIERER_TRY_ASSIGN(const std::filesystem::path path, RatingPath(game));
  std::error_code reported_below;
  std::filesystem::create_directories(path.parent_path(), reported_below);
  return base::SaveAtomically(path, protocol::WriteRating(rating));
}

void PrintMessage(const base::Message& message) {
  std::cout << base::UserText(message) << '\n';
}

void PrintStake(Stake stake) {
  if (stake == Stake::kNone) PrintMessage(base::Message("rating-counts-not"));
  if (stake == Stake::kOnlyLoss)
    PrintMessage(base::Message("rating-counts-only-loss"));
}

}  // namespace

int RatingFile::Elo(const api::State& state) {
  return Update(state, std::nullopt, RatingEvent::kNone).rating.elo;
}

void RatingFile::Report(const api::State& state, const Players& players,
                        RatingEvent event) {
  const std::optional<int> person = RatedSeat(players);
  if (!person) return;
  const RatingUpdate update = Update(state, person, event);
  const int elo = update.rating.elo;
  const bool has_ended = state.Verdict() || event == RatingEvent::kResign;
  const bool is_news = std::exchange(told_, update.stake) != update.stake;
  if (update.change.value_or(0) != 0) {
    PrintMessage(
        base::Message("rating-changed", elo - update.change.value_or(0), elo));
  } else if (has_ended) {
    if (!update.change) PrintStake(update.stake);
    PrintMessage(base::Message("rating-stays", elo));
  } else if (is_news) {
    PrintStake(update.stake);
  }
}

void RatingFile::Show(const api::State& state, const Players& players) {
  const RatingUpdate update =
      Update(state, RatedSeat(players), RatingEvent::kNone);
  PrintMessage(
      base::Message("rating-is", update.rating.elo, update.rating.games));
  told_ = update.stake;
  if (HasFollower(players)) PrintStake(update.stake);
}

void RatingFile::Reset(const api::State& state) {
  const std::string game = api::BoardOf(state).game;
  kept_.erase(game);
  Store(game, analysis::UpdateRating(std::nullopt, state, std::nullopt,
                                     RatingEvent::kNone)
                  .rating);
}

std::optional<PlayerRating> RatingFile::Load(const std::string& game) {
  Kept& kept = kept_[game];
  if (kept.unsaved) return kept.unsaved;
  const std::filesystem::path path = RatingPath(game).value_or("");
  std::error_code unknown;
  const absl::StatusOr<PlayerRating> rating =
      protocol::ReadRating(TextOf(path).value_or(""));
  const bool is_damaged =
      !rating.ok() && std::filesystem::exists(path, unknown);
  if (!std::exchange(kept.is_damaged, is_damaged) && is_damaged)
    PrintError(base::Error("bad-rating-file", path.string()));
  return rating.ok() ? std::optional(*rating) : std::nullopt;
}

void RatingFile::Store(const std::string& game, const PlayerRating& rating) {
  Kept& kept = kept_[game];
  if (!kept.unsaved) {
    const absl::Status saved = SaveRating(game, rating);
    if (saved.ok()) return;
    PrintError(saved);
    std::cerr << base::UserText(base::Message("rating-unsaved")) << '\n';
  }
  kept.unsaved = rating;
}

RatingUpdate RatingFile::Update(const api::State& state,
                                std::optional<int> person, RatingEvent event) {
  const std::string game = api::BoardOf(state).game;
  const std::optional<PlayerRating> rating = Load(game);
  if (kept_[game].is_damaged) person.reset();
  RatingUpdate update = analysis::UpdateRating(rating, state, person, event);
  if (event != RatingEvent::kNone && update.stake != Stake::kNone)
    Store(game, update.rating);
  return update;
}

}  // namespace vierer::cli::play
