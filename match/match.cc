#include "match/match.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "api/game.h"
#include "api/open.h"
#include "base/environment.h"
#include "base/errors.h"
#include "match/folder.h"
#include "match/referee.h"

namespace vierer::match {
namespace {

// Plays the missing games, with one referee on each thread.
class Scheduler {
 public:
  Scheduler(const Plan& plan, const Starts& starts, Folder& folder,
            Summary& summary, std::function<void(const Standing&)> on_progress)
      : plan_(plan),
        folder_(folder),
        summary_(summary),
        on_progress_(std::move(on_progress)),
        openings_(starts, plan.random_turns, plan.seed) {}

  void Run(const std::stop_token& stop) {
    const std::stop_callback relay(stop, [this] { stop_.request_stop(); });
    on_progress_(summary_.standing);
    if (summary_.standing.IsDecided()) return;
    std::vector<std::jthread> threads(
        std::min(plan_.concurrency, plan_.Games()));
    for (std::jthread& thread : threads)
      thread = std::jthread([this] { Work(); });
  }

 private:
  struct ScheduledGame {
    int number = 0;
    std::shared_ptr<const api::Game> opening;
  };

  void Work() {
    Referee referee(plan_, stop_.get_token());
    while (const std::optional<ScheduledGame> scheduled = NextGame()) {
      AddResult(scheduled->number,
                referee.Play(scheduled->number, *scheduled->opening));
    }
  }

  std::optional<ScheduledGame> NextGame() {
    const std::scoped_lock lock(mutex_);
    while (next_ < plan_.Games() && summary_.standing.Has(next_)) ++next_;
    if (next_ == plan_.Games()) return std::nullopt;
    // Each opening depends on the earlier ones, so those of finished rounds are
    // generated too.
    for (; rounds_opened_ <= next_ / plan_.Seats() && !stop_.stop_requested();
         ++rounds_opened_) {
      api::Opened opening = openings_.Next();
      if (opening.ok()) {
        opening_ = *std::move(opening);
      } else {
        Abort(opening.status());
      }
    }
    if (stop_.stop_requested()) return std::nullopt;
    return ScheduledGame{.number = next_++, .opening = opening_};
  }

  void AddResult(int number, const absl::StatusOr<FinishedGame>& played) {
    const std::scoped_lock lock(mutex_);
    if (!played.ok()) return Abort(played.status());
    if (const absl::Status saved = folder_.Save(number, *played); !saved.ok()) {
      return Abort(saved);
    }
    summary_.standing.Add(number, played->outcome);
    on_progress_(summary_.standing);
    if (summary_.standing.IsDecided()) stop_.request_stop();
  }

  void Abort(const absl::Status& error) {
    if (!absl::IsCancelled(error)) summary_.error.Update(error);
    stop_.request_stop();
  }

  const Plan& plan_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards all below.
  Folder& folder_;
  Summary& summary_;
  std::function<void(const Standing&)> on_progress_;
  Openings openings_;
  std::shared_ptr<const api::Game> opening_;  // The latest one.
  int rounds_opened_ = 0;
  int next_ = 0;
};

bool IsComplete(const Plan& plan, const Standing& standing) {
  int game = 0;
  while (standing.Has(game)) ++game;
  return game >= plan.Games() || standing.IsDecided();
}

}  // namespace

absl::StatusOr<Summary> RunMatch(
    const Plan& plan, const Starts& starts, const std::stop_token& stop,
    const std::function<void(const Standing&)>& on_progress) {
  const std::string settings = SettingsOf(plan, starts);
  Summary summary = {
      .standing = Standing(plan.Seats(), plan.sprt),
      .folder = plan.folder.value_or(DefaultFolder(plan, settings))};
  Folder folder(base::PathOf(summary.folder), settings);
  const auto outcomes = folder.Open(plan.Seats());
  VIERER_TRY(base::At(summary.folder, outcomes.status()));
  for (const auto& [game, outcome] : *outcomes) {
    summary.standing.Add(game, outcome);
  }
  summary.resumed = summary.standing.Games();

  Scheduler(plan, starts, folder, summary, on_progress).Run(stop);
  summary.complete = IsComplete(plan, summary.standing);
  return summary;
}

}  // namespace vierer::match
