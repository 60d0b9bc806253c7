// Plays games between running engines, and checks each move and clock.

#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/game.h"
#include "base/child_process.h"
#include "match/adjudicator.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/time_control.h"
#include "protocol/client/client.h"

namespace vierer::match {

struct FinishedGame {
  Outcome outcome;
  std::string record;
};

// Keeps the engines running from game to game, and restarts one after a
// forfeit.
class Referee {
 public:
  Referee(const Plan& plan, std::stop_token stop);
  ~Referee();
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;

  // An engine's fault is a forfeit, not an error. An error means that the plan
  // names a missing program or option, or that the stop token was set.
  absl::StatusOr<FinishedGame> Play(int number, const api::Game& opening);

 private:
  struct RunningGame {
    int number = 0;
    std::unique_ptr<api::Game> game;
    std::vector<std::string> moves;  // Since the game's start.
    Clocks clocks;
    Adjudicator adjudicator;
    std::optional<Forfeit> forfeit = std::nullopt;
  };

  absl::Status PlayOut(RunningGame& running);
  absl::Status PlayTurn(RunningGame& running);
  // Turns an engine's fault into a forfeit, and returns any other error.
  absl::Status HandleFailure(int seat, const absl::Status& error,
                             const base::Wait& wait, RunningGame& running);
  FinishedGame Finish(RunningGame& running) const;
  int EngineOf(int seat, const RunningGame& running) const;
  base::Wait WaitFor(Clocks::Duration time) const;

  const Plan& plan_;
  std::stop_token stop_;
  // As `plan_.engines`.
  std::vector<std::unique_ptr<protocol::Client>> engines_;
};

}  // namespace vierer::match
