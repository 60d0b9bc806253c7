// Plays games between running engines, and checks each move and clock.

#ifndef VIERER_MATCH_REFEREE_H_
#define VIERER_MATCH_REFEREE_H_

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/game.h"
#include "base/process.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/time_control.h"
#include "protocol/client/client.h"

namespace vierer::match {

struct Played {
  Outcome outcome;
  std::string record;
};

// Keeps one engine for each entrant from game to game, and starts it anew after
// a forfeit.
class Referee {
 public:
  Referee(const Plan& plan, std::stop_token stop);
  ~Referee();
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;

  // An engine's fault is a forfeit. An error is a fault of the plan, such as a
  // program or an option that is not there, or else the stop token's doing.
  absl::StatusOr<Played> Play(int number, const api::Game& opening);

 private:
  struct Bout {
    int number = 0;
    std::unique_ptr<api::Game> game;
    std::vector<std::string> moves;  // Since the game's start.
    Clocks clocks;
    std::optional<Forfeit> forfeit = std::nullopt;
  };

  Bout SetUp(int number, const api::Game& opening) const;
  absl::Status PlayOut(Bout& bout);
  absl::Status PlayTurn(Bout& bout);
  // Makes a forfeit of an engine's fault, and passes any other error on.
  absl::Status Blame(int seat, const absl::Status& error,
                     const base::Wait& wait, Bout& bout);
  Played WriteUp(Bout& bout) const;
  int EntrantOf(int seat, const Bout& bout) const;
  base::Wait WaitFor(Clocks::Duration time) const;

  const Plan& plan_;
  std::stop_token stop_;
  std::vector<std::unique_ptr<protocol::Client>> engines_;  // By entrant.
};

}  // namespace vierer::match

#endif  // VIERER_MATCH_REFEREE_H_
