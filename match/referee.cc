#include "match/referee.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <random>
#include <utility>

#include "absl/strings/str_cat.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/message.h"
#include "base/printable.h"
#include "match/engine_config.h"

namespace vierer::match {
namespace {

constexpr std::chrono::seconds kTimeToQuit(1);

std::vector<std::string> MovesOf(const api::Game& game) {
  std::vector<std::string> moves;
  for (const auto earlier = game.Clone();
       const auto turn = api::LastTurn(earlier->state()); earlier->Undo()) {
    moves.push_back(turn->move.compact);
  }
  std::ranges::reverse(moves);
  return moves;
}

std::optional<ForfeitReason> ForfeitReasonOf(const absl::Status& error) {
  if (absl::IsUnavailable(error)) return ForfeitReason::kCrash;
  if (absl::IsDeadlineExceeded(error)) return ForfeitReason::kHang;
  if (absl::IsOutOfRange(error)) return ForfeitReason::kTime;
  if (absl::IsResourceExhausted(error)) return ForfeitReason::kFlood;
  if (absl::IsFailedPrecondition(error)) return ForfeitReason::kIllegal;
  return std::nullopt;
}

absl::Status TooLate(Clocks::Duration allowed, Milliseconds margin) {
  return base::Error(
      base::Message("move-too-late",
                    std::chrono::floor<Milliseconds>(allowed).count(),
                    margin.count()),
      absl::StatusCode::kOutOfRange);
}

// Returns the name of the move to send to the engines.
absl::StatusOr<std::string> PlayIfLegal(const std::string& move,
                                        api::Game& game) {
  const absl::StatusOr<api::Turn> turn = game.state().ParseTurn(move);
  if (turn.ok()) {
    game.Play(turn->move);
    return turn->move.compact;
  }
  return base::Error(base::Message("illegal-move", move,
                                   turn.status().message().substr(0, 200)),
                     absl::StatusCode::kFailedPrecondition);
}

absl::Status SetOptions(const Plan& plan, const EngineConfig& config,
                        const base::Wait& wait, protocol::Client& engine) {
  std::vector<Setting> options = {{"Threads", absl::StrCat(plan.threads)}};
  if (plan.hash_megabytes) {
    options.push_back({"Hash", absl::StrCat(*plan.hash_megabytes)});
  }
  std::erase_if(options, [&](const Setting& shared) {
    return config.Sets(shared.name) ||
           engine.FindOption(shared.name) == nullptr;
  });
  options.insert(options.end(), config.options.begin(), config.options.end());
  for (const Setting& option : options) {
    VIERER_TRY(engine.SetOption(option.name, option.value, wait));
  }
  return absl::OkStatus();
}

// Counts up from a random start, so that no seed repeats until the option's
// range is used up. It avoids 0, which to some engines means "any".
int64_t SeedFor(const Plan& plan, int index, int game,
                const protocol::AdvertisedOption& option) {
  const int64_t maximum =
      option.maximum.value_or(std::numeric_limits<int>::max());
  const int64_t minimum =
      std::min(std::max<int64_t>(option.minimum.value_or(1), 1), maximum);
  const uint64_t count = (std::mt19937_64(plan.seed)() >> 1) +
                         static_cast<uint64_t>(game) * plan.Seats() + index;
  return minimum + static_cast<int64_t>(count % (maximum - minimum + 1));
}

// Gets `plan.engines[index]` ready for a game. If `engine` is null, it is first
// started and given its options. Errors are those of protocol::Client.
absl::Status SetUpEngine(const Plan& plan, int index, int game,
                         const base::Wait& wait,
                         std::unique_ptr<protocol::Client>& engine) {
  const EngineConfig& config = plan.engines[index];
  if (engine == nullptr) {
    VIERER_TRY_ASSIGN(auto child,
                      base::ChildProcess::Start(config.FullCommand()));
    engine = std::make_unique<protocol::Client>(std::move(child));
    VIERER_TRY(engine->Handshake(wait));
    VIERER_TRY(SetOptions(plan, config, wait, *engine));
  }
  if (const protocol::AdvertisedOption* seed = engine->FindOption("Seed");
      seed != nullptr && !config.Sets("Seed") &&
      (seed->type == "spin" || seed->type == "string")) {
    VIERER_TRY(engine->SetOption(
        "Seed", absl::StrCat(SeedFor(plan, index, game, *seed)), wait));
  }
  return engine->NewGame(wait);
}

}  // namespace

Referee::Referee(const Plan& plan, std::stop_token stop)
    : plan_(plan), stop_(std::move(stop)), engines_(plan.Seats()) {}

Referee::~Referee() {
  for (const std::unique_ptr<protocol::Client>& engine : engines_) {
    if (engine != nullptr) engine->Quit(WaitFor(kTimeToQuit));
  }
}

absl::StatusOr<FinishedGame> Referee::Play(int number,
                                           const api::Game& opening) {
  std::vector<TimeControl> controls(plan_.Seats());
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    controls[seat] = plan_.ControlOf(EngineAt(seat, number, plan_.Seats()));
  }
  while (true) {
    RunningGame running = {.number = number,
                           .game = opening.Clone(),
                           .moves = MovesOf(opening),
                           .clocks = Clocks(controls),
                           .adjudicator = Adjudicator(plan_.winning_score)};
    absl::Status status = PlayOut(running);
    if (status.ok()) return Finish(running);
    if (!absl::IsAborted(status)) return status;
  }
}

absl::Status Referee::PlayOut(RunningGame& running) {
  // Sets up every engine, even after a forfeit, so that a wrong option is
  // reported before any game counts.
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    const int index = EngineOf(seat, running);
    const base::Wait wait = WaitFor(plan_.TimeoutOf(index));
    const absl::Status ready =
        SetUpEngine(plan_, index, running.number, wait, engines_[index]);
    if (!ready.ok()) VIERER_TRY(HandleFailure(seat, ready, wait, running));
  }
  while (!running.forfeit && !running.game->state().Verdict() &&
         !running.adjudicator.Winner()) {
    VIERER_TRY(PlayTurn(running));
  }
  return absl::OkStatus();
}

absl::Status Referee::PlayTurn(RunningGame& running) {
  const int seat = running.game->state().Mover().index;
  protocol::Client& engine = *engines_[EngineOf(seat, running)];
  const Milliseconds timeout = plan_.TimeoutOf(EngineOf(seat, running));

  base::Wait wait = WaitFor(timeout);
  const absl::Status told =
      engine.SetPosition(running.game->state().Start(), running.moves, wait);
  if (!told.ok()) return HandleFailure(seat, told, wait, running);

  const std::optional<Clocks::Duration> allowed = running.clocks.Allowed(seat);
  const api::Clock::time_point asked = api::Clock::now();
  wait = WaitFor(allowed ? *allowed + plan_.margin : timeout);
  absl::StatusOr<std::string> move =
      engine.Go(running.clocks.LimitsFor(seat), wait);
  const api::Clock::time_point answered = api::Clock::now();
  running.clocks.Charge(seat, answered - asked);
  if (allowed && (move.ok() ? answered > wait.deadline
                            : absl::IsDeadlineExceeded(move.status()))) {
    move = TooLate(*allowed, plan_.margin);
  }

  if (move.ok()) move = PlayIfLegal(*move, *running.game);
  if (!move.ok()) return HandleFailure(seat, move.status(), wait, running);
  running.moves.push_back(*std::move(move));
  running.adjudicator.Add(seat, engine.LatestScore());
  return absl::OkStatus();
}

absl::Status Referee::HandleFailure(int seat, const absl::Status& error,
                                    const base::Wait& wait,
                                    RunningGame& running) {
  const bool was_suspended =
      api::Clock::now() > wait.deadline + plan_.suspension_threshold;
  const int index = EngineOf(seat, running);
  engines_[index] = nullptr;
  // An engine may write any bytes, and these go to records and terminals.
  std::string cause = base::Printable(error.message());
  const std::optional<ForfeitReason> reason = ForfeitReasonOf(error);
  if (!reason) {
    return base::Error(
        base::Message("engine-failed", index + 1, plan_.NameOf(index),
                      base::MessageOf(error)),
        error.code());
  }
  if (was_suspended &&
      (reason == ForfeitReason::kTime || reason == ForfeitReason::kHang)) {
    return base::Error(base::Message("play-again"), absl::StatusCode::kAborted);
  }
  if (reason == ForfeitReason::kHang) {
    absl::StrAppend(&cause, " within the timeout of ",
                    plan_.TimeoutOf(index).count(), " ms");
  }
  if (!running.forfeit) {
    running.forfeit = {.seat = seat, .reason = *reason, .cause = cause};
  }
  return absl::OkStatus();
}

FinishedGame Referee::Finish(RunningGame& running) const {
  api::Game& game = *running.game;
  Outcome outcome;
  std::string reason;
  if (running.forfeit) {
    outcome = Outcome::Forfeited(*running.forfeit, plan_.Seats());
    reason = absl::StrCat(game.state().SeatAt(running.forfeit->seat).name,
                          " forfeits (", NameOf(running.forfeit->reason), ")");
  } else if (const std::optional<api::Ending> ending = game.state().Verdict()) {
    if (ending->winner) outcome.winner = ending->winner->index;
    reason = base::Text(ending->reason);
  } else {
    outcome.winner = running.adjudicator.Winner();
    reason = "adjudicated";
  }
  api::Notes notes;
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    notes.seats.push_back(plan_.NameOf(EngineOf(seat, running)));
  }
  notes.result = absl::StrCat(
      outcome.winner ? game.state().SeatAt(*outcome.winner).name + " wins"
                     : "Draw",
      ": ", reason);
  game.record().title = absl::StrCat("Game ", running.number + 1);
  game.record().notes = notes;
  return {.outcome = outcome, .record = api::RecordFile(game)};
}

int Referee::EngineOf(int seat, const RunningGame& running) const {
  return EngineAt(seat, running.number, plan_.Seats());
}

base::Wait Referee::WaitFor(Clocks::Duration time) const {
  return {.deadline = api::Clock::now() + time, .stop = stop_};
}

}  // namespace vierer::match
