#include "match/match.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/game.h"
#include "api/open.h"
#include "base/errors.h"
#include "match/folder.h"
#include "match/identity.h"
#include "match/openings.h"
#include "match/plan.h"
#include "match/referee.h"
#include "match/standing.h"

namespace vierer::match {
namespace {

// Hands the missing games to referees, each on a thread of its own.
class Director {
 public:
  Director(const Plan& plan, const Starts& starts, Folder& folder,
           Summary& summary, std::function<void(const Standing&)> on_progress)
      : plan_(plan),
        folder_(folder),
        summary_(summary),
        on_progress_(std::move(on_progress)),
        openings_(starts, plan.random_turns, plan.seed) {}

  void Run(const std::stop_token& stop) {
    const std::stop_callback relay(stop, [this] { ending_.request_stop(); });
    on_progress_(summary_.standing);
    if (summary_.standing.IsDecided()) return;
    std::vector<std::jthread> tables(
        std::min(plan_.concurrency, plan_.Games()));
    for (std::jthread& table : tables) table = std::jthread([this] { Work(); });
  }

 private:
  struct Fixture {
    int number = 0;
    std::shared_ptr<const api::Game> opening;
  };

  void Work() {
    Referee referee(plan_, ending_.get_token());
    while (const std::optional<Fixture> fixture = Take()) {
      Enter(fixture->number, referee.Play(fixture->number, *fixture->opening));
    }
  }

  std::optional<Fixture> Take() {
    const std::scoped_lock lock(mutex_);
    while (next_ < plan_.Games() && summary_.standing.Has(next_)) ++next_;
    if (next_ == plan_.Games()) return std::nullopt;
    // An opening depends on all before it, played or not.
    for (; rounds_opened_ <= next_ / plan_.Seats() && !ending_.stop_requested();
         ++rounds_opened_) {
      api::Opened opening = openings_.Next();
      if (opening.ok()) {
        opening_ = *std::move(opening);
      } else {
        BreakOff(opening.status());
      }
    }
    if (ending_.stop_requested()) return std::nullopt;
    return Fixture{.number = next_++, .opening = opening_};
  }

  void Enter(int number, const absl::StatusOr<Played>& played) {
    const std::scoped_lock lock(mutex_);
    if (!played.ok()) return BreakOff(played.status());
    if (const absl::Status saved = folder_.Save(number, *played); !saved.ok()) {
      return BreakOff(saved);
    }
    summary_.standing.Add(number, played->outcome);
    on_progress_(summary_.standing);
    if (summary_.standing.IsDecided()) ending_.request_stop();
  }

  void BreakOff(const absl::Status& error) {
    if (!absl::IsCancelled(error)) summary_.error.Update(error);
    ending_.request_stop();
  }

  const Plan& plan_;
  std::stop_source ending_;

  std::mutex mutex_;  // Guards all below.
  Folder& folder_;
  Summary& summary_;
  std::function<void(const Standing&)> on_progress_;
  Openings openings_;
  std::shared_ptr<const api::Game> opening_;  // The last that was made.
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
  Folder folder(summary.folder, settings);
  const auto outcomes = folder.Open(plan.Seats());
  VIERER_TRY(base::At(summary.folder, outcomes.status()));
  for (const auto& [game, outcome] : *outcomes) {
    summary.standing.Add(game, outcome);
  }
  summary.resumed = summary.standing.Games();

  Director(plan, starts, folder, summary, on_progress).Run(stop);
  summary.complete = IsComplete(plan, summary.standing);
  return summary;
}

}  // namespace vierer::match
