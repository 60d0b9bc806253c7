#include "match/referee.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/printable.h"
#include "base/process.h"
#include "base/words.h"
#include "match/engine_setup.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/time_control.h"
#include "protocol/client/client.h"

namespace vierer::match {
namespace {

constexpr std::chrono::seconds kTimeToQuit(1);
// A referee that notices a deadline so late was itself held up, as by Ctrl-Z.
constexpr std::chrono::seconds kOversleep(1);

std::vector<std::string> MovesOf(const api::Game& game) {
  std::vector<std::string> moves;
  for (const auto earlier = game.Clone(); const auto turn = earlier->LastTurn();
       earlier->Undo()) {
    moves.push_back(turn->move.compact);
  }
  std::ranges::reverse(moves);
  return moves;
}

std::optional<Offence> OffenceOf(const absl::Status& error) {
  if (absl::IsUnavailable(error)) return Offence::kCrash;
  if (absl::IsDeadlineExceeded(error)) return Offence::kHang;
  if (absl::IsOutOfRange(error)) return Offence::kTime;
  if (absl::IsResourceExhausted(error)) return Offence::kFlood;
  if (absl::IsFailedPrecondition(error)) return Offence::kIllegal;
  return std::nullopt;
}

absl::Status TooLate(Clocks::Duration allowed, Milliseconds margin) {
  return absl::OutOfRangeError(
      absl::StrCat("it gave no move in its ",
                   std::chrono::floor<Milliseconds>(allowed).count(),
                   " ms and the margin of ", margin.count(), " ms"));
}

// Returns the move as the other engines are to be told it.
absl::StatusOr<std::string> PlayIfLegal(const std::string& move,
                                        api::Game& game) {
  const absl::StatusOr<api::Turn> turn = game.Describe(move);
  const absl::Status played =
      turn.ok() ? game.Play(turn->move.name) : turn.status();
  if (played.ok()) return turn->move.compact;
  return absl::FailedPreconditionError(absl::StrCat(
      "it played ", base::Quote(move), ": ", played.message().substr(0, 200)));
}

}  // namespace

Referee::Referee(const Plan& plan, std::stop_token stop)
    : plan_(plan), stop_(std::move(stop)), engines_(plan.Seats()) {}

Referee::~Referee() {
  for (const std::unique_ptr<protocol::Client>& engine : engines_) {
    if (engine != nullptr) engine->Quit(WaitFor(kTimeToQuit));
  }
}

absl::StatusOr<Played> Referee::Play(int number, const api::Game& opening) {
  while (true) {
    Bout bout = SetUp(number, opening);
    absl::Status status = PlayOut(bout);
    if (status.ok()) return WriteUp(bout);
    if (!absl::IsAborted(status)) return status;
  }
}

Referee::Bout Referee::SetUp(int number, const api::Game& opening) const {
  std::vector<TimeControl> controls(plan_.Seats());
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    controls[seat] = plan_.ControlOf(EntrantAt(seat, number, plan_.Seats()));
  }
  return {.number = number,
          .game = opening.Clone(),
          .moves = MovesOf(opening),
          .clocks = Clocks(controls)};
}

absl::Status Referee::PlayOut(Bout& bout) {
  // All of them, even after a forfeit: a wrong option must show before any game
  // counts.
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    const int entrant = EntrantOf(seat, bout);
    const base::Wait wait = WaitFor(plan_.TimeoutOf(entrant));
    const absl::Status briefed =
        SetUpEngine(plan_, entrant, bout.number, wait, engines_[entrant]);
    if (!briefed.ok()) VIERER_TRY(Blame(seat, briefed, wait, bout));
  }
  while (!bout.forfeit && !bout.game->Verdict()) VIERER_TRY(PlayTurn(bout));
  return absl::OkStatus();
}

absl::Status Referee::PlayTurn(Bout& bout) {
  const int seat = bout.game->Mover().index;
  protocol::Client& engine = *engines_[EntrantOf(seat, bout)];
  const Milliseconds timeout = plan_.TimeoutOf(EntrantOf(seat, bout));

  base::Wait wait = WaitFor(timeout);
  const absl::Status told =
      engine.SetPosition(bout.game->Start(), bout.moves, wait);
  if (!told.ok()) return Blame(seat, told, wait, bout);

  const std::optional<Clocks::Duration> allowed = bout.clocks.Allowed(seat);
  const api::Clock::time_point asked = api::Clock::now();
  wait = WaitFor(allowed ? *allowed + plan_.margin : timeout);
  absl::StatusOr<std::string> move =
      engine.Go(bout.clocks.LimitsFor(seat), wait);
  const api::Clock::time_point answered = api::Clock::now();
  bout.clocks.Charge(seat, answered - asked);
  if (allowed && (move.ok() ? answered > wait.deadline
                            : absl::IsDeadlineExceeded(move.status()))) {
    move = TooLate(*allowed, plan_.margin);
  }

  if (move.ok()) move = PlayIfLegal(*move, *bout.game);
  if (!move.ok()) return Blame(seat, move.status(), wait, bout);
  bout.moves.push_back(*std::move(move));
  return absl::OkStatus();
}

absl::Status Referee::Blame(int seat, const absl::Status& error,
                            const base::Wait& wait, Bout& bout) {
  const bool overslept = api::Clock::now() > wait.deadline + kOversleep;
  const int entrant = EntrantOf(seat, bout);
  engines_[entrant] = nullptr;
  // An engine may write any bytes, and these go to records and terminals.
  std::string cause = base::Printable(error.message());
  const std::optional<Offence> offence = OffenceOf(error);
  if (!offence) {
    return {error.code(), absl::StrCat("engine ", entrant + 1, " (",
                                       plan_.NameOf(entrant), "): ", cause)};
  }
  if (overslept && (offence == Offence::kTime || offence == Offence::kHang)) {
    return absl::AbortedError("the game must be played again");
  }
  if (offence == Offence::kHang) {
    absl::StrAppend(&cause, " within the timeout of ",
                    plan_.TimeoutOf(entrant).count(), " ms");
  }
  if (!bout.forfeit) {
    bout.forfeit = {.seat = seat, .offence = *offence, .cause = cause};
  }
  return absl::OkStatus();
}

Played Referee::WriteUp(Bout& bout) const {
  api::Game& game = *bout.game;
  Outcome outcome;
  std::string reason;
  if (bout.forfeit) {
    outcome = Outcome::Forfeited(*bout.forfeit, plan_.Seats());
    reason = absl::StrCat(game.SeatAt(bout.forfeit->seat).name, " forfeits (",
                          NameOf(bout.forfeit->offence), ")");
  } else if (const std::optional<api::Ending> ending = game.Verdict()) {
    if (ending->winner) outcome.winner = ending->winner->index;
    reason = base::Text(ending->reason);
  }
  api::Notes notes;
  for (int seat = 0; seat < plan_.Seats(); ++seat) {
    notes.seats.push_back(plan_.NameOf(EntrantOf(seat, bout)));
  }
  notes.result = absl::StrCat(
      outcome.winner ? game.SeatAt(*outcome.winner).name + " wins" : "Draw",
      ": ", reason);
  game.SetTitle(absl::StrCat("Game ", bout.number + 1));
  game.SetNotes(notes);
  return {.outcome = outcome, .record = game.Record()};
}

int Referee::EntrantOf(int seat, const Bout& bout) const {
  return EntrantAt(seat, bout.number, plan_.Seats());
}

base::Wait Referee::WaitFor(Clocks::Duration time) const {
  return {.deadline = api::Clock::now() + time, .stop = stop_};
}

}  // namespace vierer::match
